import type { Texts } from '../texts.ts';

export default {
  tagline: '经典游戏，无需账号，没有广告。',
  games: {
    memory: { name: '记忆翻牌', blurb: '找出所有配对。可单人、多人或挑战电脑。' },
    gomoku: { name: '五子棋', blurb: '五子连线即胜。有禁手、无禁手任选。' },
  },
  shortcuts: {
    online: { name: '好友对战', blurb: '发链接或输房间码' },
    gentle: { name: '轻松翻牌', blurb: '几张牌，不计时，不计分' },
    computer: { name: '人机对战', blurb: '五子连线，六个级别' },
    decks: { name: '自制牌组', blurb: '用词表或照片制作' },
  },
  decksWithoutPhotos: '粘贴词表就能玩',
  language: '语言',
  themes: { auto: '主题：自动', light: '主题：浅色', dark: '主题：深色' },
  credits: '图片：Microsoft 的 Fluent Emoji，HatScripts 的 Circle Flags。',
} satisfies Texts['home'];
