import type { Localized } from '../../locales/languages.ts';
import type { HelpTopic } from '../shell/texts.ts';

const en = {
  tryAgain: 'Try again',
  nextPuzzle: 'Next puzzle',
  actions: { back: 'Previous', undo: 'Undo', hint: 'Hint', next: 'Next' },
  task: (colour: string, length: number) => `${colour} wins in ${length}`,
  kinds: { vcf: 'Win with fours alone.', vct: 'Win with fours and threes.' },
  progress: (number: number, solved: number, total: number) =>
    `No. ${number} · ${solved} of ${total} solved`,
  solved: 'Solved!',
  solvedBefore: 'You have solved this one.',
  winning: 'Right. Keep going.',
  unsure: 'That may still win. Keep going.',
  loses: 'That move loses. Undo it and try another.',
  noWin: 'No win was found after that move. Undo it and try another.',
  grade: 'Difficulty',
  go: 'Go to the puzzles',
  badLink: 'There is no such puzzle.',
};

export const PUZZLE_TEXTS: Localized<typeof en> = {
  en,
  zh: {
    tryAgain: '重做',
    nextPuzzle: '再来一题',
    actions: { back: '上一题', undo: '悔棋', hint: '提示', next: '下一题' },
    task: (colour, length) => `${colour}先，${length} 手胜`,
    kinds: { vcf: '连续冲四取胜（VCF）。', vct: '连续冲四、做三取胜（VCT）。' },
    progress: (number, solved, total) => `第 ${number} 题 · 已解 ${solved}/${total}`,
    solved: '解对了！',
    solvedBefore: '这道题你已解过。',
    winning: '正确，请继续。',
    unsure: '这一手也许能赢，请继续。',
    loses: '这一手会输。请悔棋再试。',
    noWin: '这一手之后未找到必胜。请悔棋再试。',
    grade: '难度',
    go: '去解题',
    badLink: '没有这道题。',
  },
};

export const PUZZLE_HELP: Localized<readonly HelpTopic[]> = {
  en: [
    {
      heading: 'Find the forced win',
      text: 'Make a threat with every move, so that the computer can only defend. The count includes the move that makes five. Any move that still wins is accepted, even a slower one.',
    },
    {
      heading: 'Fours and threes',
      text: 'A four threatens five at once. An open three threatens a four that is open at both ends. Players call a win by fours alone VCF, and one that also needs threes VCT.',
    },
  ],
  zh: [
    {
      heading: '找出必胜',
      text: '每一手都要形成威胁，让电脑只能防守。手数包括连成五子的那一手。只要仍然必胜，慢一些的下法也算对。',
    },
    {
      heading: '冲四与活三',
      text: '冲四的下一手就能成五，活三的下一手能成活四。只靠冲四取胜叫 VCF，还要用到活三的叫 VCT。',
    },
  ],
};
