import type { Localized } from '../../locales/languages.ts';
import type { HelpTopic } from '../shell/texts.ts';

const en = {
  emptyBoard: 'Empty board',
  actions: { first: 'Start', back: 'Back', next: 'Next', last: 'End', analyse: 'Analyse' },
  start: 'Start',
  moves: 'Moves',
  variations: 'Next moves',
  versus: (black: string, white: string) => `${black} – ${white}`,
  review: 'Review this game',
  reviewing: 'Reviewing…',
  cancel: 'Cancel',
  chart: 'Black’s chances, move by move. Solid bars are proven, and pale ones are estimates.',
  show: 'Show the line',
  retry: 'Try again from here',
  bestMoves: 'Best moves',
  winsIn: (moves: number) => `wins in ${moves}`,
  losesIn: (moves: number) => `loses in ${moves}`,
  finishedGames: 'Finished games',
  open: 'Open',
  computer: (level: string) => `Computer (${level})`,
  you: 'You',
};

export const STUDY_TEXTS: Localized<typeof en> = {
  en,
  zh: {
    emptyBoard: '空棋盘',
    actions: { first: '开头', back: '后退', next: '前进', last: '结尾', analyse: '分析' },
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
    winsIn: (moves) => `${moves} 手胜`,
    losesIn: (moves) => `${moves} 手负`,
    finishedGames: '已结束的对局',
    open: '打开',
    computer: (level) => `电脑（${level}）`,
    you: '你',
  },
};

export const STUDY_HELP: Localized<readonly HelpTopic[]> = {
  en: [
    {
      heading: 'Go through a game',
      text: 'Step with the buttons or the arrow keys, or tap a move in the list. Playing a different move starts a variation, and the game itself stays as it was. Your finished games are under Options.',
    },
    {
      heading: 'Analyse',
      text: 'Shows the best few moves on the board, with the chance of winning after each. Tap one in the list to see its line played out.',
    },
    {
      heading: 'Review',
      text: 'Finds the move that lost the game and the forced wins that were missed. “Proven” means that every defence was searched. Anything else is an estimate.',
    },
  ],
  zh: [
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
};
