const texts = {
  tagline: 'Classic games. No account, no ads.',
  games: {
    memory: {
      name: 'Memory',
      blurb: 'Find the pairs. Alone, with friends or against the computer.',
    },
    gomoku: { name: 'Gomoku', blurb: 'Five in a row for two. Freestyle, Standard or Renju.' },
  },
  shortcuts: {
    online: { name: 'Play a friend', blurb: 'Online, by link or code' },
    gentle: { name: 'Gentle pairs', blurb: 'A few cards, no clock, no score' },
    computer: { name: 'Play the computer', blurb: 'Five in a row, at six levels' },
    decks: { name: 'Your own decks', blurb: 'From a word list or photos' },
  },
  decksWithoutPhotos: 'From a word list',
  language: 'Language',
  themes: { auto: 'Theme: auto', light: 'Theme: light', dark: 'Theme: dark' },
  credits: 'Pictures: Fluent Emoji by Microsoft, Circle Flags by HatScripts.',
};

declare module '../texts.ts' {
  interface Texts {
    home: typeof texts;
  }
}

export default texts;
