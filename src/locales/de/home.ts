import type { Texts } from '../texts.ts';

export default {
  tagline: 'Spieleklassiker. Ohne Konto, ohne Werbung.',
  games: {
    memory: { name: 'Memory', blurb: 'Finde alle Paare' },
    gomoku: { name: 'Gomoku', blurb: 'Fünf in einer Reihe' },
  },
  links: {
    gentle: 'Gemütlich',
    decks: 'Eigene Stapel',
    computer: 'Gegen Computer',
    learn: 'Lernen',
    puzzles: 'Aufgaben',
    study: 'Analyse',
    online: 'Mit Freunden',
    library: 'Bibliothek',
  },
  language: 'Sprache',
  themes: { auto: 'Design: automatisch', light: 'Design: hell', dark: 'Design: dunkel' },
  credits:
    'Bilder: Fluent Emoji von Microsoft, Circle Flags von HatScripts. Von einem KI-Modell übersetzt.',
} satisfies Texts['home'];
