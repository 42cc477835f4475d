import { CELLS, EMPTY, MARGIN, STRIDE } from './cells.ts';
import type { FastBoard } from './fast-board.ts';
import { MAKES_FIVE } from './patterns.ts';
import { listDefences } from './threats.ts';

// Each function writes cells to the start of a list and returns how many. Fouls are not left out.

/** The moves worth a look: threats cut the list, and otherwise they are the cells near a stone. */
export function listCandidates(board: FastBoard, list: Int32Array): number {
  if (board.them.fives > 0) {
    list[0] = board.them.find(MAKES_FIVE);
    return 1;
  }
  return board.them.openFours > 0 ? listDefences(board, list) : listByDistance(board, list, true);
}

/** The moves that must lose too, after all the candidates have, before a loss is proven. */
export function listOutsiders(board: FastBoard, list: Int32Array): number {
  return board.them.fives + board.them.openFours > 0 ? 0 : listByDistance(board, list, false);
}

export function listEmpty(board: FastBoard, list: Int32Array): number {
  let count = 0;
  for (let cell = 0; cell < CELLS; cell++) if (board.stones[cell] === EMPTY) list[count++] = cell;
  return count;
}

/** Near is within two cells of a stone, or three along a line. */
function listByDistance({ rows, size }: FastBoard, list: Int32Array, near: boolean): number {
  const onBoard = ((1 << size) - 1) << MARGIN;
  let count = 0;
  for (let row = MARGIN; row < MARGIN + size; row++) {
    const here = rows[row]!;
    const two = rows[row - 2]! | rows[row - 1]! | here | rows[row + 1]! | rows[row + 2]!;
    const three = rows[row - 3]! | rows[row + 3]!;
    const square = two | (two << 1) | (two << 2) | (two >> 1) | (two >> 2);
    const reached = square | three | ((three | here) << 3) | ((three | here) >> 3);
    for (let bits = (near ? reached : ~reached) & onBoard & ~here; bits !== 0; bits &= bits - 1) {
      list[count++] = row * STRIDE + 31 - Math.clz32(bits & -bits);
    }
  }
  return count;
}
