import type { Texts } from '../texts.ts';

export default {
  name: '五子棋',
  note: '两人',
  isAway: (name) => `${name}已离线。一分钟后你可以结束对局。`,
  claim: '判我获胜',
  callOff: '取消对局',
  freeSeat: '空出座位',
} satisfies Texts['gomokuRoom'];
