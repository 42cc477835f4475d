import { err, ok, type Result } from '../../core/result.ts';
import { plainText } from '../../core/typed-text.ts';
import type { Point } from './board.ts';

export const PASS = '--';

const FIRST_COLUMN = 'a'.charCodeAt(0);
const SEPARATORS = /[\s,、]+/;

export function formatColumn(column: number): string {
  return String.fromCharCode(FIRST_COLUMN + column);
}

export function formatPoint({ column, row }: Point): string {
  return `${formatColumn(column)}${row + 1}`;
}

/** Reads exactly what `formatPoint` writes. Whether the point is on the board is for the rules. */
export function parsePoint(text: string): Result<Point, 'unreadable'> {
  if (!/^[a-z](0|[1-9]\d*)$/.test(text)) return err('unreadable');
  return ok({ column: text.charCodeAt(0) - FIRST_COLUMN, row: Number(text.slice(1)) - 1 });
}

export function formatPos(moves: readonly string[]): string {
  return moves.join('');
}

/**
 * Splits a pos such as `h8i9--j10` or `H8, I9` into moves. Text that is no move is kept as one
 * item, so that the rules refuse it at its place in the game.
 */
export function splitPos(pos: string): string[] {
  const words = plainText(pos).split(SEPARATORS).join(' ');
  return words.match(/[a-z]\d+|--|\S+/g) ?? [];
}
