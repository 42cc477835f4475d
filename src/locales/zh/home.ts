import type { Texts } from '../texts.ts';

export default {
  tagline: '经典游戏，无需账号，没有广告。',
  games: {
    memory: { name: '记忆翻牌', blurb: '找出配对，单人多人都能玩' },
    gomoku: { name: '五子棋', blurb: '五子连线，有无禁手任选' },
  },
  links: {
    gentle: '轻松翻牌',
    decks: '自制牌组',
    computer: '人机对战',
    learn: '入门',
    puzzles: '解题',
    study: '打谱研究',
    online: '好友对战',
    library: '资料库',
  },
  language: '语言',
  themes: { auto: '主题：自动', light: '主题：浅色', dark: '主题：深色' },
  credits: '图片：Microsoft 的 Fluent Emoji，HatScripts 的 Circle Flags。中文由 AI 模型翻译。',
} satisfies Texts['home'];
