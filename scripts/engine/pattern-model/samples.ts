import { CELLS, cellAt } from '../../../src/engine/cells.ts';
import type { FastBoard } from '../../../src/engine/fast-board.ts';
import { dangerIn, OFFSET_KINDS, theirFocus } from '../../../src/engine/move-context.ts';
import { headFor } from '../../../src/engine/pattern-model/layout.ts';
import { PATTERNS } from '../../../src/engine/patterns.ts';
import type { Side } from '../../../src/engine/side.ts';
import type { Game } from '../games.ts';
import { lessonsOf } from '../lessons.ts';

/** A row is a pattern, counted on past all the others when its player can foul. */
export const ROWS = 2 * PATTERNS.length;

/** One position to learn from. */
export interface Sample {
  readonly head: number;
  /** The chance that the player to move wins. */
  readonly chance: number;
  /** Pairs of a row and how many cells have it: the mover's, then from `theirsStart` the other's. */
  readonly counts: Uint16Array;
  readonly theirsStart: number;
  readonly danger: number;
  /** For each candidate, best first: our row, their row, and both offset kinds in one number. */
  readonly moves: Uint16Array;
}

export function samplesOf(game: Game): Sample[] {
  return Array.from(lessonsOf(game), ({ board, chance, moves }) => {
    const ours = countRows(board.us);
    return {
      head: headFor(board.black.canFoul, board.toMove),
      chance,
      counts: Uint16Array.from([...ours, ...countRows(board.them)]),
      theirsStart: ours.length,
      danger: dangerIn(board),
      moves: Uint16Array.from(moves.flatMap((cell) => describeMove(board, cell))),
    };
  });
}

function rowAt(side: Side, cell: number): number {
  return side.patterns[cell]! + (side.canFoul ? PATTERNS.length : 0);
}

const tally = new Uint16Array(ROWS);

function countRows(side: Side): number[] {
  const rows: number[] = [];
  for (let cell = cellAt(0, 0); cell <= cellAt(14, 14); cell++) {
    if (side.patterns[cell] !== 0 && tally[rowAt(side, cell)]!++ === 0)
      rows.push(rowAt(side, cell));
  }
  const pairs: number[] = [];
  for (const row of rows) {
    pairs.push(row, tally[row]!);
    tally[row] = 0;
  }
  return pairs;
}

function describeMove(board: FastBoard, cell: number): number[] {
  const fromOurs = OFFSET_KINDS[CELLS + cell - board.recent(2)]!;
  const fromTheirs = OFFSET_KINDS[CELLS + cell - theirFocus(board)]!;
  return [rowAt(board.us, cell), rowAt(board.them, cell), (fromOurs << 8) | fromTheirs];
}
