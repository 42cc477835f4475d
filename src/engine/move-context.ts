import { CELLS, STRIDE } from './cells.ts';
import type { FastBoard } from './fast-board.ts';
import { MAKES_FORK } from './patterns.ts';

// Both models rate a move by what the opponent threatens, and by how near it is to the last moves.

const NO_DANGER = 0;
const FORK_DANGER = 1;
const OPEN_FOUR_DANGER = 2;

export function dangerIn({ them }: FastBoard): number {
  if (them.openFours > 0) return OPEN_FOUR_DANGER;
  return them.forks > 0 ? FORK_DANGER : NO_DANGER;
}

/** The cell that a reply is most likely to be near. */
export function theirFocus(board: FastBoard): number {
  return dangerIn(board) === FORK_DANGER ? board.them.find(MAKES_FORK) : board.recent(1);
}

/** The index of two numbers, the larger first, among all such pairs. */
export function pairIndex(larger: number, smaller: number): number {
  return (larger * (larger + 1)) / 2 + smaller;
}

/** All offsets this long or longer are of one kind. */
const FAR = 6;

/** For `CELLS + cell - other`: how the two cells lie to each other, up to symmetry. */
export const OFFSET_KINDS = new Uint8Array(2 * CELLS).fill(pairIndex(FAR, 0));
for (let rows = 1 - FAR; rows < FAR; rows++) {
  for (let columns = 1 - FAR; columns < FAR; columns++) {
    const [up, across] = [Math.abs(rows), Math.abs(columns)];
    const kind = pairIndex(Math.max(up, across), Math.min(up, across));
    OFFSET_KINDS[CELLS + rows * STRIDE + columns] = kind;
  }
}
