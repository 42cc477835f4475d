const texts = {
  open: 'Open',
  openFile: 'Open a file',
  kinds:
    'SGF, Piskvork (.psq), RenLib (.lib), RenjuNet (.rif), Yixin-Board (.sav), PlayOK, C5, pos, typed moves, or a link from Pairfive, PlayOK or gomocalc. You can also drop or paste one on the board.',
  paste: 'Or paste a record',
  game: 'Game',
  encoding: 'Encoding',
  busy: 'Working…',
  save: 'Save',
  formats: {
    sgf: { name: 'SGF', note: 'Every game, with variations and comments' },
    psq: { name: 'Piskvork', note: 'This game’s main line' },
    pos: { name: 'pos', note: 'This game’s main line as text' },
    png: { name: 'Picture', note: 'This position, with numbered moves' },
  },
  comment: 'Comment',
  tree: 'Move tree',
  treeNode: (number: number, move: string, hasNotes: boolean, isFolded: boolean) =>
    `${number} ${move}${hasNotes ? ', with a note' : ''}${isFolded ? ', with more moves' : ''}`,
  turnedPoint: (written: string, here: string) => `${written} is ${here}`,
  writtenTurned: (points: readonly string[]) =>
    `Written for a turned board. Here, ${points.join(', ')}.`,
  otherPaths: (count: number) => `Also reached by ${count} other ${count === 1 ? 'path' : 'paths'}`,
  panels: { explorer: 'Explorer', edit: 'Edit', details: 'Details', search: 'Search' },
  details: {
    black: 'Black player',
    white: 'White player',
    event: 'Event',
    date: 'Date',
    title: 'Title',
  },
  result: 'Result',
  noResult: 'Not known',
  searchField: 'Words in the notes',
  found: (count: number, listed: number) =>
    `${count === 0 ? 'No' : count} ${count === 1 ? 'comment has' : 'comments have'} these words.${count > listed ? ` The first ${listed} are listed.` : ''}`,
  foundAt: (game: number | null, move: number, point: string) =>
    `${game ? `Game ${game}, ` : ''}${move > 0 ? `${move} ${point}` : 'Start'}`,
  mergeInto: 'Merge into this study',
  mergeFiles: 'Choose the files',
  merge: 'Merge',
  merged: (count: number) => `Merged ${count} ${count === 1 ? 'record' : 'records'}.`,
  nothingNew: 'The study had all of that already.',
  undo: 'Undo',
  inFile: (file: string, problem: string) => `in ${file}, ${problem}`,
  tool: 'A tap on the board',
  tools: { play: 'Plays', black: 'Black', white: 'White', empty: 'Clears' },
  marks: 'Or marks it with',
  label: 'Label',
  labelText: 'Label’s text (empty gives a, b, c…)',
  toMove: 'To move',
  correct: 'Correct this move',
  correcting: (number: number) => `Tap the point where move ${number} belongs.`,
  playedLater: (point: string, number: number) =>
    `Move ${number} is on ${point}. Correct that one first.`,
  rotate: 'Rotate',
  flip: 'Flip',
  makeMainLine: 'Make this the main line',
  removeBranch: 'Delete from here',
  addToSet: 'Add to a puzzle set',
  restoreBranch: 'Bring it back',
  notices: {
    cannotRead: (file: string) =>
      `${file} could not be read. Is it a folder, or has it been moved?`,
    namedPoints: 'Points that comments name in capitals were not turned, as they may be openings.',
    noRoom: (point: string, size: number) =>
      `The size stays as it is, because the record uses ${point}, which has no room on ${size}×${size}.`,
    recordProblems: (problems: readonly string[]) =>
      problems.map((each) => `${each.charAt(0).toUpperCase()}${each.slice(1)}.`).join(' '),
  },
};

declare module '../texts.ts' {
  interface Texts {
    studyEditor: typeof texts;
  }
}

export default texts;
