import type { Localized } from './language.ts';

const en = {
  tagline: 'Two classics. No account, no ads.',
  memory: 'Memory',
  memoryBlurb: 'Find the pairs. Alone, with friends or against the computer.',
  gomoku: 'Gomoku',
  gomokuBlurb: 'Five in a row for two. Freestyle, Standard or Renju.',
  computer: 'Play the computer',
  computerBlurb: 'Five in a row, at six levels',
  decks: 'Your own decks',
  decksBlurb: 'From a word list or photos',
  gentle: 'Gentle pairs',
  gentleBlurb: 'A few cards, no clock, no score',
  home: 'Home',
  newGame: 'New game',
  start: 'New game',
  options: 'Options',
  howToPlay: 'How to play',
  close: 'Close',
  dismiss: 'Dismiss',
  previousGame: 'Back to the previous game',
  otherLanguage: '中文',
  themes: { auto: 'Theme: auto', light: 'Theme: light', dark: 'Theme: dark' },
  sound: 'Sound',
  credits: 'Pictures: Fluent Emoji by Microsoft, Circle Flags by HatScripts.',
  loadFailed: 'This part could not be loaded. Check the connection and try again.',
  retry: 'Try again',
  badConfig: (cause: string) => `config.json is being ignored: ${cause}.`,
};

export const APP_TEXTS: Localized<typeof en> = {
  en,
  zh: {
    tagline: '两款经典，无需账号，没有广告。',
    memory: '记忆翻牌',
    memoryBlurb: '找出所有配对。可单人、多人或挑战电脑。',
    gomoku: '五子棋',
    gomokuBlurb: '五子连线即胜。有禁手、无禁手任选。',
    computer: '人机对战',
    computerBlurb: '五子连线，六个级别',
    decks: '自制牌组',
    decksBlurb: '用词表或照片制作',
    gentle: '轻松翻牌',
    gentleBlurb: '几张牌，不计时，不计分',
    home: '首页',
    newGame: '重新开始',
    start: '开始新局',
    options: '选项',
    howToPlay: '玩法',
    close: '关闭',
    dismiss: '知道了',
    previousGame: '回到上一局',
    otherLanguage: 'English',
    themes: { auto: '主题：自动', light: '主题：浅色', dark: '主题：深色' },
    sound: '声音',
    credits: '图片：Microsoft 的 Fluent Emoji，HatScripts 的 Circle Flags。',
    loadFailed: '这部分未能加载。请检查网络后重试。',
    retry: '重试',
    badConfig: (cause) => `已忽略 config.json：${cause}。`,
  },
};

export interface HelpTopic {
  readonly heading: string;
  readonly text: string;
}
