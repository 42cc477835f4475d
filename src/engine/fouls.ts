import { BLACK, STEPS } from './cells.ts';
import type { FastBoard } from './fast-board.ts';
import { IS_FOUL, MAKES_FIVE, MAY_BE_FOUL } from './patterns.ts';
import { CLOSED_FOUR, OPEN_FOUR, OPEN_THREE } from './shapes.ts';

/** Whether an empty cell is forbidden to the player to move. */
export function isForbidden(board: FastBoard, cell: number): boolean {
  return board.toMove === BLACK && board.black.canFoul && isFoul(board, cell);
}

/** The pattern settles all but double threes, which are checked only where it suspects one. */
function isFoul(board: FastBoard, cell: number): boolean {
  const threats = board.black.threatsAt(cell);
  if (!(threats & MAY_BE_FOUL)) return (threats & IS_FOUL) !== 0;
  const shapes = board.black.shapes[cell]!;
  let threes = 0;
  board.place(cell, BLACK);
  for (let direction = 0; direction < 4 && threes < 2; direction++) {
    const shape = (shapes >> (direction * 4)) & 15;
    if (shape < OPEN_THREE || shape >= CLOSED_FOUR) continue;
    if (canExtend(board, cell, direction, 1) || canExtend(board, cell, direction, -1)) threes++;
  }
  board.lift();
  return threes > 1;
}

/** A three counts only if the move that makes it a straight four is neither a five nor a foul. */
function canExtend(board: FastBoard, cell: number, direction: number, sign: number): boolean {
  let end = cell;
  while (board.stones[end] === BLACK) end += sign * STEPS[direction]!;
  return (
    ((board.black.shapes[end]! >> (direction * 4)) & 15) === OPEN_FOUR &&
    !(board.black.threatsAt(end) & MAKES_FIVE) &&
    !isFoul(board, end)
  );
}
