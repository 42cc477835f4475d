import type { Point } from '../games/gomoku/board.ts';
import { formatPoint } from '../games/gomoku/notation.ts';

// A cell is a point as one number. Walls surround the board, so no step needs a bounds check.
export const MARGIN = 5;
export const STRIDE = 32;
export const CELL_BITS = 10;
export const CELLS = 1 << CELL_BITS;

/** Always a wall, so never a move. */
export const NO_CELL = 0;

/** The step to the next cell in each of the four directions. */
export const STEPS = Int32Array.of(1, STRIDE, STRIDE + 1, STRIDE - 1);

export const BLACK = 0;
export const WHITE = 1;
export const EMPTY = 2;
export const WALL = 3;

/** For `CELLS + cell - other`: the steps along a line between the two, or many if there is none. */
const DISTANCES = new Uint8Array(2 * CELLS).fill(STRIDE);
for (const step of STEPS) {
  for (let steps = -MARGIN; steps <= MARGIN; steps++)
    DISTANCES[CELLS + steps * step] = Math.abs(steps);
}

/** Whether two cells share a line. Within four steps, they can be part of one five. */
export function areInLine(cell: number, other: number, steps = 4): boolean {
  return DISTANCES[CELLS + cell - other]! <= steps;
}

export function cellAt(column: number, row: number): number {
  return (row + MARGIN) * STRIDE + column + MARGIN;
}

function pointOf(cell: number): Point {
  return { column: (cell % STRIDE) - MARGIN, row: Math.floor(cell / STRIDE) - MARGIN };
}

export function formatCell(cell: number): string {
  return formatPoint(pointOf(cell));
}
