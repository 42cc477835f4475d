import type { Texts } from '../texts.ts';

export default {
  preset: '模式',
  difficulty: '难度',
  rows: '行数',
  columns: '列数',
  pairs: '对数',
  deck: '牌组',
  players: '人数',
  playerKinds: {
    person: '真人',
    forgetful: '电脑：健忘',
    attentive: '电脑：专心',
    perfect: '电脑：过目不忘',
    optimal: '电脑：最优策略',
  },
  reveal: '翻错后停留',
  revealFor: (ms) => (ms === null ? '直到我点击' : `${ms / 1000} 秒`),
  openingLook: '开局先看一遍',
  timed: '显示用时',
  help: [
    {
      heading: '找出配对',
      text: '每次翻开两张牌。是一对就保持翻开，否则翻回去。记住它们的位置，直到找出所有配对。',
    },
    {
      heading: '得分与标准',
      text: '翻两张算一次。如果第一张是之前见过的图案却没配上，就算一次失误。得分是没有失误的次数所占的比例。“标准”是过目不忘的人平均需要的次数。',
    },
    {
      heading: '一起玩',
      text: '在“选项”中最多可再加三位真人或电脑。配对成功可以再翻一次，配对最多者获胜。',
    },
    {
      heading: '四种模式',
      text: '“水果配对”中，翻错后可以马上接着翻。“方块记忆”中，要等它们盖上。“学习”留出阅读的时间。“轻松翻牌”开局先看一遍，翻错的牌等你点击才翻回，不计时也不计分。玩得顺利，下一局就多一对；觉得吃力，就少一对。',
    },
  ],
} satisfies Texts['memoryOptions'];
