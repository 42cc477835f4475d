import type { Texts } from '../texts.ts';

export default {
  title: '解题',
  tryAgain: '重做',
  nextPuzzle: '再来一题',
  previous: '上一题',
  next: '下一题',
  solution: '答案',
  numbered: (number) => `第 ${number} 题`,
  task: (colour, length) => `${colour}先，${length} 手胜`,
  kinds: { vcf: '连续冲四取胜（VCF）。', vct: '连续冲四、做三取胜（VCT）。' },
  progress: (number, solved, total) => `第 ${number} 题 · 已解 ${solved}/${total}`,
  solved: '解对了！',
  solvedBefore: '这道题你已解过。',
  unfinished: '未完成',
  helped: { hint: '借助提示完成', solution: '已显示答案' },
  notSolved: (minutes) =>
    `看过提示或答案，不算解出。${minutes > 0 ? `请 ${minutes} 分钟后重做。` : ''}`,
  verdicts: {
    winning: '正确，请继续。',
    unsure: '这一手也许能赢，请继续。',
    loses: '这一手会输。请悔棋再试。',
    noWin: '这一手之后未找到必胜。请悔棋再试。',
  },
  grade: '难度',
  go: '去解题',
  help: [
    {
      heading: '找出必胜',
      text: '每一手都要形成威胁，让电脑只能防守。手数包括连成五子的那一手。只要仍然必胜，慢一些的下法也算对。',
    },
    {
      heading: '提示与答案',
      text: '“提示”给出下一手，“答案”按顺序标出整条胜法。两者都没用过才算解出。最后一次求助十分钟后，点“重做”即可重新挑战。',
    },
    {
      heading: '冲四与活三',
      text: '冲四的下一手就能成五，活三的下一手能成活四。只靠冲四取胜叫 VCF，还要用到活三的叫 VCT。',
    },
  ],
  notices: { badLink: '没有这道题。' },
} satisfies Texts['puzzles'];
