import type { Texts } from '../texts.ts';

export default {
  name: '记忆翻牌',
  note: '两到四人',
} satisfies Texts['memoryRoom'];
