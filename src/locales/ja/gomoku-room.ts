import type { Texts } from '../texts.ts';

export default {
  name: '五目並べ',
  note: '2人用',
  isAway: (name) => `${name}が離席中です。1分たつと対局を終了できます。`,
  claim: '勝ちにする',
  callOff: '対局を中止',
  freeSeat: '席を空ける',
} satisfies Texts['gomokuRoom'];
