import type { Rule } from '../../games/gomoku/rules.ts';

export const MAX_RECORD_BYTES = 128 * 2 ** 20;
/** Of one game, and of all the games of a file that must be held as trees. */
export const MAX_NODES = 2_000_000;
/** The other limits are for a whole file. */
export const MAX_MOVES = 12_000_000;
export const MAX_GAMES = 300_000;
/** Of SGF properties other than moves, where each stone of a rectangle such as `AB[aa:ss]` counts as one. */
export const MAX_VALUES = 6_000_000;
export const MAX_NODE_VALUES = 100_000;
/** Of the games, players and tournaments of a RenjuNet database together. */
export const MAX_DATABASE_ROWS = 500_000;
export const MAX_WARNINGS = 20;

/** Lines and columns count from 1, and bytes from 0. */
export type Place = { readonly line: number; readonly column?: number } | { readonly byte: number };

export interface RecordRefusal {
  readonly cause:
    | 'empty'
    | 'tooBig'
    | 'tooManyNodes'
    | 'tooManyMoves'
    | 'tooManyGames'
    | 'tooManyValues'
    | 'tooManyRows'
    | 'unknownFormat'
    | 'badSize'
    | 'longLine'
    | 'badMove'
    | 'badNumber'
    | 'badColour'
    | 'badPoint'
    | 'badOpening'
    | 'deviceLink'
    | 'idLink'
    | 'brokenLink'
    | 'badXml'
    | 'longRow'
    | 'noGames'
    | 'unexpected'
    | 'unclosedValue'
    | 'cutShort'
    | 'otherSize'
    | 'unreadable'
    | 'damagedZip'
    | 'lockedZip';
  readonly place?: Place;
  /** The text at fault. */
  readonly found?: string;
  /** The encoding that the text was read in, if that was a guess. */
  readonly guessedEncoding?: string;
}

export interface ImpossibleMove {
  readonly code: 'occupied' | 'offBoard';
  /** From 1. */
  readonly number: number;
  /** A point, or the file's own notation for one off the board. */
  readonly move: string;
  readonly isMainLine: boolean;
}

/** What a format with a single line of moves cannot hold. */
export type Loss = 'variations' | 'comments' | 'setup' | 'laterSetup' | 'pass' | 'rule' | 'size';

export type RecordWarning = (
  | ImpossibleMove
  | { readonly code: 'unsupportedRule'; readonly name: string; readonly rule: Rule }
  | { readonly code: 'statedRule'; readonly rule: Rule }
  | { readonly code: 'otherRule'; readonly rule: Rule; readonly kept: Rule }
  | { readonly code: 'statedSize' | 'assumedSize'; readonly size: number }
  | { readonly code: 'guessedEncoding'; readonly encoding: string }
  | { readonly code: 'unfinished' | 'strayMoves' | 'joinedLines'; readonly place: Place }
  | { readonly code: 'goGame' | 'swappedResult' }
  | { readonly code: 'lost'; readonly loss: Loss }
  | { readonly code: 'more'; readonly count: number }
) & {
  /** From 1, in a file of several games. */
  readonly game?: number;
};

export type Warn = (warning: RecordWarning) => void;

export function placeIn(text: string, offset: number): Place {
  const breaks = /\r\n?|\n/g;
  let line = 1;
  let start = 0;
  while (breaks.test(text) && breaks.lastIndex <= offset) {
    line++;
    start = breaks.lastIndex;
  }
  return { line, column: offset - start + 1 };
}
