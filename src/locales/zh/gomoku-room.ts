import type { Texts } from '../texts.ts';

export default {
  name: '五子棋',
  note: '两人',
} satisfies Texts['gomokuRoom'];
