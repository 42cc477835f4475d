import type { Texts } from '../texts.ts';

export default {
  title: '打谱研究',
  emptyBoard: '空棋盘',
  steps: { first: '开头', back: '后退', next: '前进', last: '结尾' },
  analyse: '分析',
  start: '开始',
  moves: '着法',
  variations: '后续着法',
  versus: (black, white) => `${black} – ${white}`,
  review: '复盘本局',
  reviewing: '正在复盘…',
  cancel: '取消',
  chart: '黑方每一手的胜率。实色为已证明，浅色为估计。',
  show: '演示变化',
  retry: '从这里重下',
  bestMoves: '推荐着法',
  marks: { win: 'W', loss: 'L' },
  winsIn: (moves) => `${moves} 手胜`,
  losesIn: (moves) => `${moves} 手负`,
  finishedGames: '已结束的对局',
  open: '打开',
  computer: (level) => `电脑（${level}）`,
  help: [
    {
      heading: '打谱',
      text: '用按钮或方向键逐手查看，也可以点着法列表。改下别的点会形成变化，原来的对局保持不变。已结束的对局在“选项”中。',
    },
    {
      heading: '分析',
      text: '在棋盘上标出最好的几手及其胜率。点列表中的一手，可以看它的后续变化。',
    },
    { heading: '复盘', text: '找出败着和错过的必胜。“已证明”表示所有防守都已算到，其余都是估计。' },
  ],
} satisfies Texts['study'];
