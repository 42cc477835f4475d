const MONTHS = 'Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec'.split(' ');

const count = (number: number, noun: string): string =>
  `${number} ${noun}${number === 1 ? '' : 's'}`;

const texts = {
  title: 'Library',
  bin: 'Bin',
  openBin: (items: number) => (items > 0 ? `Bin (${items})` : 'Bin'),
  items: (items: number) => count(items, 'item'),
  search: 'Search',
  empty: 'Your games, studies, decks and rooms will be kept here.',
  emptyBin: (days: number) => `The bin is empty. What you delete waits here for ${days} days.`,
  noMatch: 'Nothing matches.',
  more: (items: number) => `Show more (${items})`,
  kinds: {
    memory: 'Memory',
    gomoku: 'Gomoku',
    study: 'Study',
    puzzles: 'Puzzle',
    set: 'Puzzle set',
    learner: 'Progress',
    deck: 'Deck',
    room: 'Room',
    race: 'Class race',
  },
  date: (year: number, month: number, day: number) => `${day} ${MONTHS[month - 1]} ${year}`,
  unreadable: 'This cannot be read. It is damaged, or from a newer version.',
  pairs: (pairs: number) => count(pairs, 'pair'),
  found: (found: number, pairs: number) => `${found} of ${pairs} pairs found`,
  attempts: (attempts: number) => count(attempts, 'attempt'),
  tie: 'Tie',
  carryOn: 'Continue',
  rename: 'Rename',
  name: 'Name',
  save: 'Save',
  remove: 'Delete',
  removed: 'Moved to the bin.',
  putBack: 'Restore',
  isBack: 'Back in the library.',
  undo: 'Undo',
  daysLeft: (days: number) => `${count(days, 'day')} left`,
  erase: 'Delete for good',
  eraseAll: 'Empty the bin',
  askOne: (title: string) => `Delete “${title}” for good? This cannot be undone.`,
  askMany: (items: number) => `Delete ${count(items, 'item')} for good? This cannot be undone.`,
  cancel: 'Cancel',
  notPersistent:
    'This browser has not promised to keep your library. Safari clears a site after a week without a visit. A backup keeps it safe.',
};

declare module '../texts.ts' {
  interface Texts {
    library: typeof texts;
  }
}

export default texts;
