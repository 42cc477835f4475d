// These are clauses, with no capital or full stop.
import type { Loss, RecordRefusal } from '../../formats/records/problems.ts';

/** The text at fault, and the limits that a refusal may name. */
interface Details {
  readonly found: string;
  readonly megabytes: number;
  readonly maxNodes: number;
  readonly maxMoves: number;
  readonly maxGames: number;
  readonly maxValues: number;
  readonly maxNodeValues: number;
  readonly maxRows: number;
  readonly maxPosLength: number;
  readonly minSize: number;
  readonly maxSize: number;
}

const refusals: Record<RecordRefusal['cause'], (details: Details) => string> = {
  empty: () => 'there is nothing in it',
  tooBig: ({ megabytes }) => `it is larger than ${megabytes} MB`,
  tooManyNodes: ({ maxNodes }) => `it has more than ${maxNodes / 1e6} million nodes`,
  tooManyMoves: ({ maxMoves }) => `its games have more than ${maxMoves / 1e6} million moves in all`,
  tooManyGames: ({ maxGames }) => `it has more than ${maxGames} games`,
  tooManyValues: ({ maxValues, maxNodeValues }) =>
    `it has more than ${maxValues / 1e6} million values or setup stones, or ${maxNodeValues} values in one node`,
  tooManyRows: ({ maxRows }) => `it has more than ${maxRows} games, players and tournaments`,
  longLine: ({ maxPosLength }) =>
    `it is not SGF or psq, and is longer than a pos (${maxPosLength} characters)`,
  unknownFormat: ({ found }) =>
    `"${found}" is not SGF, a list of moves, a link to a game or another known record`,
  badSize: ({ found, minSize, maxSize }) =>
    `the board size is ${found}, but must be a square of ${minSize} to ${maxSize} lines`,
  badMove: ({ found }) => `"${found}" is not a move`,
  badNumber: ({ found }) => `the number ${found} is out of order, so a move may be missing`,
  badColour: ({ found }) => `"${found}" is not marked with the colour whose turn it is`,
  badPoint: ({ found }) => `the setup stone "${found}" is not on the board`,
  badOpening: ({ found }) => `"${found}" does not fit the link's opening rule`,
  deviceLink: () => 'this link holds no moves, and opens only on the device that keeps the game',
  idLink: ({ found }) =>
    `this link holds only the game's number; open https://www.playok.com/p/?g=gm${found}.txt and paste or save the text there`,
  brokenLink: () => 'the record in this link cannot be read, so the link may be cut short',
  badXml: () => 'the XML is damaged here',
  longRow: () => 'this entry is too long for a RenjuNet database',
  noGames: () => 'there is no game in it',
  unexpected: ({ found }) => `"${found}" is not expected here`,
  unclosedValue: ({ found }) => `"${found}" has no closing ], so the file may be cut short`,
  cutShort: () => 'the file ends inside its header',
  otherSize: ({ found }) =>
    `a game on ${found} cannot be merged with games on a board of another size`,
  unreadable: () => 'it could not be read',
  damagedZip: () => 'the zip is damaged, or cut short',
  lockedZip: () => 'the zip is locked with a password',
};

const texts = {
  line: (line: number, column?: number) => `line ${line}${column ? `, column ${column}` : ''}`,
  byte: (byte: number) => `byte ${byte}`,
  game: (number: number) => `game ${number}`,
  at: (place: string, problem: string) => `${place}: ${problem}`,
  refusals,
  afterGuess: (problem: string, encoding: string) =>
    `${problem} (the text was read as ${encoding}; another encoding may help)`,
  gameCut: (move: string) => `${move}, so the game opens up to there`,
  variationCut: (move: string) => `in a variation, ${move}, so the variation ends there`,
  unsupportedRule: (name: string, rule: string) =>
    `the rule "${name}" is not supported, so the game opens as ${rule}`,
  statedRule: (rule: string) => `the file states its rule, ${rule}, which is kept`,
  otherRule: (rule: string, kept: string) =>
    `games under ${rule} were merged into a tree whose rule stays ${kept}`,
  statedSize: (size: number) => `the file states its size, ${size}×${size}, which is kept`,
  assumedSize: (size: number) =>
    `the file states no size and ${size}×${size} was assumed; set the size if it is another`,
  guessedEncoding: (encoding: string) =>
    `the text was read as ${encoding}; if it looks wrong, choose another encoding`,
  unfinished: 'the file is cut short, and opens as far as it goes',
  strayMoves: 'moves outside the brackets of a game are left out',
  joinedLines:
    'these lines share no point and were read as one game; put an empty line between games',
  goGame: 'the file says that it is a game of Go (GM[1]), and opens as Gomoku, with no captures',
  swappedResult:
    'the players swapped colours, and the result was taken to name the player and not the colour',
  more: (count: number) => `and ${count} more`,
  losses: {
    variations: 'this format has no variations, so only the main line is written',
    comments: 'this format has no comments or labels, so they are left out',
    setup: 'this format has no setup stones, so they are written as the first moves',
    laterSetup: 'stones are set up in mid-game, so the moves stop there',
    pass: 'this format has no passes, so the moves stop at the first one',
    rule: 'this format does not state the rule, so set it when you open the game',
    size: 'this format does not state the board size, so set it when you open the game',
  } satisfies Record<Loss, string>,
};

declare module '../texts.ts' {
  interface Texts {
    records: typeof texts;
  }
}

export default texts;
