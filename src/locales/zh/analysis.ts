import type { Texts } from '../texts.ts';

const short = (count: number): string =>
  count < 1e4 ? `${count}` : `${Math.round(count / 1e4)} 万`;

export default {
  bestMoves: '推荐着法',
  marks: { win: '胜', loss: '负' },
  winsIn: (moves) => `${moves} 手胜`,
  losesIn: (moves) => `${moves} 手负`,
  outcomes: { win: '必胜', loss: '必败' },
  lines: '变化数',
  lineCount: (count) => `${count} 条变化`,
  thinking: '计算中…',
  finished: '已算完。',
  stopped: '已停止。',
  effort: (depth, nodes, speed) => `深度 ${depth} · ${short(nodes)}节点 · 每秒 ${short(speed)}`,
  stop: '停止',
  goDeeper: '继续深算',
  exclude: (move) => `排除 ${move}`,
  include: (move) => `恢复 ${move}`,
  questions: {
    fours: '有连续冲四胜吗？',
    threats: '有连续进攻胜吗？',
    threat: '对方有何威胁？',
    defence: '哪些点能防？',
  },
  answers: {
    none: {
      fours: '没有。',
      threats: '没有全程带先手的胜法。',
      threat: '没有：停一手也不会被连续进攻杀死。',
      defence: '对方没有威胁，不必防。',
    },
    unknown: '尚未算出。',
    win: (win, move) => `已证明：从 ${move} 起，${win}。`,
    threat: (win, move) => `已证明：若停一手，从 ${move} 起，${win}。`,
    noDefence: '没有：任何一手都防不住。',
    losing: (moves) => `${moves} 能挡住它，但对方另有胜法。`,
    defences: (moves, way) => `已证明能防住${way}：${moves}。`,
    undecided: (moves) => `尚未算出：${moves}。`,
    delays: (moves) => `在 ${moves} 冲四只能拖延。`,
    othersLose: '其余着法皆负。',
  },
} satisfies Texts['analysis'];
