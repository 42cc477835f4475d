import type { Texts } from '../texts.ts';

export default {
  space: '',
  move: (number, colour, move) => `${number}手目の${colour}${move}`,
  provenWin: (colour) => `${colour}必勝（証明済み）`,
  drawn: '満局',
  estimate: (colour, percent) => `${colour}の勝率${percent}%（推定）`,
  provenLoss: (move) => `${move}が敗着です（以後の負けは証明済み）。`,
  likelyLoss: (move) => `${move}が敗着と思われます（推定）。`,
  provenRisk: (move, other) =>
    `${move}で${other}の必勝になりました（証明済み）。ただし、結果は${other}の勝ちではありませんでした。`,
  likelyRisk: (move, other) =>
    `${move}で${other}が優勢になりました（推定）。ただし、結果は${other}の勝ちではありませんでした。`,
  earlier: (move) => `${move}で、すでに形勢を大きく損ねていました（推定）。`,
  sentence: (clauses) => `${clauses.join('。')}。`,
  causes: {
    four: '四を止めませんでした',
    three: '活三を止めませんでした',
    wrongBlock: '活三は止めましたが、止める場所が違いました',
  },
  allowed: (fork, point) => `${point}の${fork}を許しました`,
  forks: { fourThree: '四三', doubleFour: '四々', doubleThree: '三々' },
  foul: (foul) => `この手は${foul}で、黒の禁手です`,
  fouls: { 'double-three': '三々', 'double-four': '四々', overline: '長連' },
  ways: { fours: '四追い', threats: '追い詰め', force: '必勝手順' },
  wins: (colour, way, length) => `${colour}に${way}があります（五連まで${length}手）`,
  makesFive: (colour) => `${colour}に五連ができます`,
  trap: (win, point) => `${win}。${point}が禁点なので、黒は止められません`,
  betterWins: (move) => `${move}なら必勝でした（証明済み）。`,
  better: (move, percent) => `${move}のほうが良く、勝率は約${percent}%でした（推定）。`,
  missed: (move, way, length, first) =>
    length === 1
      ? `${move}で、${first}の五連を逃しました（証明済み）。`
      : `${move}で、${first}からの${way}を逃しました（五連まで${length}手、証明済み）。`,
  playedLoses: '実戦の手で、相手の必勝になりました（証明済み）。',
  playedUnproven: '実戦の手のあとには、必勝手順が見つかりませんでした。',
  noLosingMove: '勝敗を決めた一手は見つかりませんでした。',
  noMissedWin: '勝ちの見逃しは見つかりませんでした。',
} satisfies Texts['review'];
