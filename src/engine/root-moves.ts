import { listEmpty } from './candidates.ts';
import { CELL_BITS, CELLS } from './cells.ts';
import { isForbidden } from './fouls.ts';
import { RATING_UNIT } from './model.ts';
import type { Search } from './search.ts';
import { MAX_STONES } from './side.ts';

/** A first move with its score. Where a solver knows how play goes on, that follows. */
export interface ScoredLine {
  readonly line: readonly number[];
  readonly score: number;
}

/** What any kind of search gives. */
export interface Choice {
  /** Best first. With no legal move, there is one line, of `NO_CELL`. */
  readonly lines: readonly ScoredLine[];
  readonly depth: number;
  /** Whether a search for a goal tried everything. */
  readonly isExhausted?: boolean;
}

export interface RatedMove {
  readonly cell: number;
  /** In log odds. */
  readonly rating: number;
}

/** The cells that `listCells` gives and that may be played, in its order. */
export function ratedMoves(
  { board, policy }: Search,
  listCells: typeof listEmpty,
  excluded: ReadonlySet<number>,
): RatedMove[] {
  const list = new Int32Array(MAX_STONES);
  const count = listCells(board, list);
  policy.rate(list, count);
  return Array.from(list.subarray(0, count), (entry) => ({
    cell: entry & (CELLS - 1),
    rating: (entry >> CELL_BITS) / RATING_UNIT,
  })).filter(({ cell }) => !excluded.has(cell) && !isForbidden(board, cell));
}

export function byRating(a: RatedMove, b: RatedMove): number {
  return b.rating - a.rating || a.cell - b.cell;
}

/** Every move that may be played, likeliest first. */
export function legalMoves(search: Search, excluded: ReadonlySet<number>): RatedMove[] {
  return ratedMoves(search, listEmpty, excluded).sort(byRating);
}
