import type { Texts } from '../texts.ts';

const short = (count: number): string =>
  count < 1e4 ? `${count}` : `${Math.round(count / 1e4)}万`;

export default {
  bestMoves: '候補手',
  marks: { win: '勝', loss: '負' },
  winsIn: (moves) => `${moves}手で勝ち`,
  losesIn: (moves) => `${moves}手で負け`,
  outcomes: { win: '勝ち', loss: '負け' },
  lines: '候補の数',
  lineCount: (count) => `上位${count}手`,
  thinking: '考え中…',
  finished: '解析終了。',
  stopped: '停止しました。',
  effort: (depth, nodes, speed) => `深さ${depth} · ${short(nodes)}局面 · ${short(speed)}/秒`,
  stop: '停止',
  goDeeper: 'さらに読む',
  exclude: (move) => `${move}を除外`,
  include: (move) => `${move}を候補に戻す`,
  questions: {
    fours: '四追いはある？',
    threats: '追い詰めはある？',
    threat: '相手の狙いは？',
    defence: '防ぎはどこ？',
  },
  answers: {
    none: {
      fours: 'ありません。',
      threats: '三と四だけで勝つ手順はありません。',
      threat: 'ありません。パスしても、三と四の連続では負けません。',
      defence: '相手に狙いがないので、防ぐ必要はありません。',
    },
    unknown: 'まだ見つかっていません。',
    win: (win, move) => `${win}。初手は${move}です（証明済み）。`,
    threat: (win, move) => `パスすると、${win}。初手は${move}です（証明済み）。`,
    noDefence: '防ぎはありません。',
    losing: (moves) => `${moves}はこの狙いを止めますが、別の筋で負けます。`,
    defences: (moves, way) => `${way}を防ぐ手は${moves}です（証明済み）。`,
    undecided: (moves) => `${moves}はまだ結論が出ていません。`,
    delays: (moves) => `${moves}の四伸びは、先延ばしにしかなりません。`,
    othersLose: 'ほかの手はすべて負けです。',
  },
} satisfies Texts['analysis'];
