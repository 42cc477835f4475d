import { type Colour, opponent } from '../../games/gomoku/board.ts';
import type { GomokuSetup, Rule } from '../../games/gomoku/rules.ts';
import { sharedMove } from './grid.ts';
import { addNode, type RecordNode } from './tree.ts';

export type GameResult = Colour | 'draw';

/** What a file says about a game, in its own words. */
export interface GameInfo {
  black?: string;
  white?: string;
  title?: string;
  event?: string;
  date?: string;
  place?: string;
  /** Often an opening rule, such as `Soosyrv-8`. */
  rule?: string;
  /** Such as `B+R`. */
  result?: string;
  /** SGF's number for the game, which is kept only where it says Go. */
  gameType?: string;
}

export interface GameRecord {
  readonly size: number;
  rule: Rule;
  /** The result that the file states, which the stones need not bear out. */
  result: GameResult | null;
  /** False where the file is silent, and the user's choice or the default stands in. */
  readonly stated: { readonly size: boolean; readonly rule: boolean };
  /** Whether the file counts its rows from the top, which says where another size puts the stones. */
  readonly countsFromTop?: boolean;
  readonly info: GameInfo;
  /** The study board's findings, as plain JSON. Only the packed format keeps them. */
  review?: unknown;
  /** Never has a move. Setup stones and the side to move are in its `setup`. */
  readonly root: RecordNode;
}

/** A record of one line of play, Black first. */
export function newRecord({ rule, size }: GomokuSetup, moves: readonly string[] = []): GameRecord {
  const stated = { size: true, rule: true };
  return { size, rule, result: null, stated, info: {}, root: treeOf(moves) };
}

/** Gives the record, after setting the user's rule if its file stated none. */
export function applyRule(record: GameRecord, rule: Rule | undefined): GameRecord {
  if (rule && !record.stated.rule) record.rule = rule;
  return record;
}

export function isEmptyRecord({ root, info, result }: GameRecord): boolean {
  const { children, setup, comment, labels } = root;
  const hasDetails = result !== null || Object.values(info).some(Boolean);
  return children.length + labels.length === 0 && !setup && !comment && !hasDetails;
}

export function treeOf(
  moves: readonly string[],
  notes?: Partial<Pick<RecordNode, 'comment' | 'setup'>>,
): RecordNode {
  const root = addNode(null, null);
  root.comment = notes?.comment ?? '';
  root.setup = notes?.setup ?? null;
  moves.reduce((node, point) => addNode(node, sharedMove(colourAfter(node), point)), root);
  return root;
}

function colourAfter({ move, setup }: RecordNode): Colour {
  return move ? opponent(move.colour) : (setup?.toMove ?? 'black');
}
