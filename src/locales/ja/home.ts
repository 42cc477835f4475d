import type { Texts } from '../texts.ts';

export default {
  tagline: '定番ゲーム。登録不要、広告なし。',
  games: {
    memory: { name: '神経衰弱', blurb: 'ペアを全部見つけよう' },
    gomoku: { name: '五目並べ', blurb: '連珠ルールでも遊べる' },
  },
  links: {
    gentle: 'のんびり絵あわせ',
    decks: 'マイデッキ',
    computer: 'CPU対局',
    learn: 'レッスン',
    puzzles: '詰め連珠',
    study: '検討盤',
    online: '友だちと対戦',
    library: 'ライブラリ',
  },
  language: '言語',
  themes: { auto: 'テーマ：自動', light: 'テーマ：ライト', dark: 'テーマ：ダーク' },
  credits:
    '絵：Fluent Emoji（Microsoft）、Circle Flags（HatScripts）。日本語はAIモデルによる翻訳です。',
} satisfies Texts['home'];
