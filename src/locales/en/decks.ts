const texts = {
  title: 'Your decks',
  paste: 'Paste a word list, a pair on each line',
  example: 'dog, Hund\ncat, Katze\nbird, Vogel',
  privacy: 'Decks stay on this device, unless you play one online.',
  play: 'Play',
  keep: 'Keep',
  edit: 'Edit',
  share: 'Share',
  race: 'Class race',
  practise: 'Practise',
  whiteboard: 'Whiteboard',
  homework: 'Homework',
  addPictures: 'Add pictures',
  deckTitle: 'Title',
  folder: 'Folder',
  asks: 'Ask for',
  split: (column: string) => `Make a deck of each “${column}”`,
  remove: 'Delete',
  cancel: 'Cancel',
  undo: 'Undo',
  removed: (days: number) => `Deleted. In the bin for ${days} days.`,
  library: 'Library, bin and full backup',
  untitled: 'Untitled deck',
  pairs: (count: number) => (count === 1 ? '1 pair' : `${count} pairs`),
  decks: (count: number) => (count === 1 ? '1 deck' : `${count} decks`),
  more: (count: number) => `and ${count} more`,
  separator: 'Separator',
  separators: {
    tab: 'Tab',
    comma: 'Comma',
    semicolon: 'Semicolon',
    bar: 'Bar |',
    dash: 'Dash',
    equals: 'Equals sign',
    colon: 'Colon',
    script: 'Word, then meaning',
    hyphen: 'Hyphen',
    slash: 'Slash /',
    brackets: 'Brackets ( )',
    lines: 'Alternating lines',
    none: 'None',
    space: 'Space',
  },
  header: 'The first row is a header',
  keepNumbers: 'Keep the numbers on the cards',
  sides: { a: 'First card', b: 'Second card' },
  note: 'Note',
  noNote: 'None',
  encoding: 'Encoding',
  sheet: 'Sheet',
  notices: {
    tooFewPairs: 'A game needs at least two pairs.',
    tooLongToShare: 'This deck is too long for a share card. Share a shorter list.',
    noVoice: (languages: readonly string[]) =>
      `This device has no voice for ${languages.join(' or ')}, so those cards are silent. Add one in its settings, or record the words.`,
    badDeckLink: (reason: string) => reason,
  },
};

declare module '../texts.ts' {
  interface Texts {
    decks: typeof texts;
  }
}

export default texts;
