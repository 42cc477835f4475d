const texts = {
  tagline: 'Classic games. No account, no ads.',
  games: {
    memory: { name: 'Memory', blurb: 'Find all the pairs' },
    gomoku: { name: 'Gomoku', blurb: 'Get five in a row' },
  },
  links: {
    gentle: 'Gentle pairs',
    decks: 'Your own decks',
    computer: 'Play the computer',
    learn: 'Learn',
    puzzles: 'Puzzles',
    study: 'Study board',
    online: 'Play a friend',
    library: 'Library',
  },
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
