import type { History } from '../../puzzles/history.ts';

const count = (number: number, noun: string): string =>
  `${number} ${noun}${number === 1 ? '' : 's'}`;

const texts = {
  title: 'Progress',
  words: 'Words',
  practised: (words: number) => `${words} practised`,
  wordsDue: (due: number) => `${count(due, 'word')} due`,
  practise: 'Practise',
  lessons: 'Lessons',
  lessonOf: (number: number, total: number) => `Lesson ${number} of ${total}`,
  doneOf: (done: number, total: number) => `${done} of ${total} done`,
  nextLesson: 'Next lesson',
  lessonsAgain: 'Go through them again',
  puzzles: 'Puzzles',
  rated: ({ rating, isProvisional }: Pick<History, 'rating' | 'isProvisional'>) =>
    `Rating\u00a0${rating}${isProvisional ? '?' : ''}`,
  solvedCount: (solved: number) => `${solved} solved`,
  toRetry: (due: number) => `${due} to try again`,
  daily: 'Today’s puzzle',
  practiseMistakes: (open: number) => `Practise my mistakes${open > 0 ? ` (${open})` : ''}`,
  score: ({ won, lost, drawn }: Readonly<Record<'won' | 'lost' | 'drawn', number>>) =>
    `${won}\u00a0won, ${lost}\u00a0lost${drawn > 0 ? `, ${drawn}\u00a0drawn` : ''}`,
  noGames: 'Your score against each level will be kept here.',
  playLevel: (level: string) => `Play ${level}`,
  sets: 'Puzzle sets',
  untitledSet: 'Puzzle set',
  puzzleCount: (puzzles: number, unchecked: number) =>
    `${count(puzzles, 'puzzle')}${unchecked > 0 ? `, and ${unchecked} to check` : ''}`,
  makeSets: 'Make or open a set',
  whoPlays: 'Who is playing?',
  shareDevice: 'Someone else plays here too',
  addPlayer: 'Add a player',
  ownName: 'Who has played so far?',
  newName: 'The new player’s name',
  add: 'Add',
  rename: (name: string) => `Rename ${name}`,
  remove: (name: string) => `Remove ${name}`,
  askToRemove: (name: string) => `Remove ${name} and their progress?`,
  moveToBin: 'Move to the library’s bin',
  notices: {
    noName: 'Type a name.',
    longName: (most: number) => `A name has at most ${most} letters.`,
    nameTaken: (name: string) => `Someone here is already called ${name}.`,
  },
};

declare module '../texts.ts' {
  interface Texts {
    progress: typeof texts;
  }
}

export default texts;
