import type { Texts } from '../texts.ts';

export default {
  space: '',
  move: (number, colour, move) => `第 ${number} 手${colour} ${move} `,
  provenWin: (colour) => `${colour}必胜（已证明）`,
  drawn: '和棋',
  estimate: (colour, percent) => `${colour}胜率 ${percent}%（估计）`,
  provenLoss: (move) => `${move}是败着：此后必败（已证明）。`,
  likelyLoss: (move) => `${move}很可能是败着（估计）。`,
  provenRisk: (move, other) => `${move}给了${other}必胜的机会（已证明），但${other}最终未获胜。`,
  likelyRisk: (move, other) => `${move}让${other}占了上风（估计），但${other}最终未获胜。`,
  earlier: (move) => `${move}已使形势大坏（估计）。`,
  refutation: (line) => `对方的下法：${line}。`,
  betterWins: (move) => `改下 ${move} 则必胜（已证明）。`,
  better: (move, percent) => `改下 ${move} 更好，胜率约 ${percent}%（估计）。`,
  missed: (move, length, line) =>
    `${move}错过了${length === 1 ? '连五' : ` ${length} 手之内的必胜`}（已证明）：${line}。`,
  playedLoses: '实战着法给了对方必胜的机会（已证明）。',
  playedUnproven: '实战着法之后未找到必胜。',
  noLosingMove: '未找到决定胜负的某一手。',
  noMissedWin: '未发现错过的必胜。',
} satisfies Texts['review'];
