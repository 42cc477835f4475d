import type { Texts } from '../texts.ts';

export default {
  name: '记忆翻牌',
  note: '两到四人',
  startWith: (players) => `${players} 人先开始`,
  playOn: '不等了，继续',
} satisfies Texts['memoryRoom'];
