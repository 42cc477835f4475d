import type { Localized } from '../../locales/languages.ts';
import type { HelpTopic } from '../shell/texts.ts';

export const MEMORY_HELP: Localized<readonly HelpTopic[]> = {
  en: [
    {
      heading: 'Find the pairs',
      text: 'Turn two cards. A pair stays face up, and any other two turn back. Remember where they were, until every pair is found.',
    },
    {
      heading: 'Score and par',
      text: 'Two cards are one attempt. It is a mistake if you miss after starting with a picture that you had seen before. The score is the share of attempts without a mistake. Par is how many attempts a perfect memory needs on average.',
    },
    {
      heading: 'Together',
      text: 'Under Options, add up to three people or computer players. A pair earns another turn, and the most pairs win.',
    },
    {
      heading: 'Four ways to play',
      text: 'In Fruit Matcher you may go on while a wrong pair is still showing. In Memorize you wait for it to close. Study gives you time to read. Gentle starts with a look at every card, leaves a wrong pair up until you tap, and has no clock and no score.',
    },
  ],
  zh: [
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
      text: '“水果配对”中，翻错后可以马上接着翻。“方块记忆”中，要等它们盖上。“学习”留出阅读的时间。“轻松翻牌”开局先看一遍，翻错的牌等你点击才翻回，不计时也不计分。',
    },
  ],
};
