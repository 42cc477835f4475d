interface Limits {
  readonly megabytes: number;
  readonly most: number;
}

const count = (number: number, noun: string): string =>
  `${number} ${noun}${number === 1 ? '' : 's'}`;

const texts = {
  title: 'Puzzle sets',
  intro:
    'Make a set of your own positions, from the study board or from SGF, Kaibao or Renju tool files. The engine checks each one. Pupils get the set as a link, a QR code, a file or a worksheet.',
  addWhere: 'Which set is this position for?',
  newSet: 'New set',
  openFiles: 'Open a file',
  addFiles: 'Add from files',
  fromStudy: 'Add from the study board',
  setTitle: 'Title',
  ruleOfFiles: 'Rule, for files that state none',
  empty: 'The set is empty.',
  ready: (ready: number, total: number) => `${ready} of ${total} ready.`,
  checking: (left: number) => `The engine is checking ${left}, for as long as this page is open…`,
  pupilsNumber: (number: number) => `For pupils it is number ${number}.`,
  leftOut: (numbers: string) => `Left out: ${numbers}.`,
  unchecked: 'Waiting for the engine…',
  flaws: {
    otherTask: 'Its file sets a kind of task that is not supported. Edit can give it another.',
    noStones: 'It has no stones. It may be a cover page.',
    badStones: 'A stone is unreadable, off the board, or on top of another.',
    badSize: 'Its board size is not supported. Boards have at least 9 lines.',
    badRule: 'Its rule is not supported.',
    repeated: 'The file has this position twice.',
    gameOver: 'The game is already over.',
    noFouls: 'Black has no forbidden point here. Only Renju has them.',
    noThreat: 'The opponent threatens no forced win.',
    noDefence: 'Every move loses.',
    unproven:
      'The engine could not prove it. Under Edit, check the task, the rule and whose move it is.',
  },
  reading: 'Reading…',
  added: (added: number) => `Added ${count(added, 'position')}.`,
  known: (known: number) => `The set already had ${known}.`,
  over: (over: number, most: number) => `${over} found no room: a set holds ${most}.`,
  about: (file: string, remark: string) => `${file}: ${remark}.`,
  refused: (file: string, cause: string) => `${file} could not be read: ${cause}.`,
  badJson: (line: number) => `its JSON is broken or cut short on line ${line}`,
  refusals: {
    tooBig: ({ megabytes }: Limits) => `it is larger than ${megabytes} MB`,
    tooMany: ({ most }: Limits) => `it has more than ${most} problems`,
    noProblems: (_: Limits) => 'its JSON holds no puzzles',
    damaged: (_: Limits) => 'its puzzles are damaged',
    newerVersion: (_: Limits) => 'it is from a newer version of Pairfive',
  },
  more: (rest: number) => `Show more (${rest})`,
  searchLonger: 'Search longer',
  edit: 'Edit',
  remove: 'Remove',
  removed: (number: number) => `Number ${number} was removed.`,
  undo: 'Undo',
  problem: (number: number) => `Number ${number}`,
  problemTitle: 'Title',
  number: 'Number',
  task: 'Task',
  tasks: {
    any: 'Win, or else defend',
    win: 'Win',
    fours: 'Win by fours',
    defend: 'Defend',
    fouls: 'Find the forbidden points',
  },
  toMove: 'To move',
  save: 'Save',
  play: 'Play',
  share: 'Share or print',
  noQr: 'This set is too long for a QR code. Send the link or the file.',
  localLink: 'This address works only on this device. For others, send the file.',
  print: (perPage: number) => `Worksheet, ${perPage} to a page`,
  printNote: 'A4 or PDF, with an answer page',
  file: 'File',
  fileNote: 'Opens under Puzzle sets',
  nameLine: 'Name:',
  answersTo: (title: string) => `Answers: ${title}`,
  oneDefence: (point: string) => `${point} (there may be others)`,
  notices: {
    howToAdd: 'Set the position up. Then press Edit, and Add to a puzzle set.',
    badNumber: (total: number) => `The number must be from 1 to ${total}.`,
  },
};

declare module '../texts.ts' {
  interface Texts {
    sets: typeof texts;
  }
}

export default texts;
