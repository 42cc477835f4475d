import { EMPTY, STEPS } from './cells.ts';
import type { FastBoard } from './fast-board.ts';
import { MAKES_FOUR, MAKES_OPEN_FOUR, PATTERN_OF } from './patterns.ts';
import { WIN } from './scores.ts';
import { CLOSED_FOUR } from './shapes.ts';
import { MAX_STONES } from './side.ts';

export const UNDECIDED = 0;

/** A win or loss within five plies that the threat counts alone prove, or else `UNDECIDED`. */
export function scoreOnSight({ us, them }: FastBoard, ply: number): number {
  if (us.fives > 0) return WIN - ply - 1;
  if (them.fives > 0) return them.fives > 1 ? ply + 2 - WIN : UNDECIDED;
  if (us.openFours > 0) return WIN - ply - 3;
  // Only a four can interrupt a fork; but under Renju, Black's three may turn out false.
  if (us.forks > 0 && them.fours === 0 && !us.canFoul) return WIN - ply - 5;
  return UNDECIDED;
}

const openFours = new Int32Array(MAX_STONES);

/**
 * Writes the only moves that do not lose at once when the opponent can make an open four: our own
 * fours, and the cells that spoil every open four. Returns how many there are.
 */
export function listDefences(board: FastBoard, list: Int32Array): number {
  const { us, them } = board;
  let count = us.fours > 0 ? us.listFours(MAKES_FOUR, list, 0) : 0;
  const threats = them.listFours(MAKES_OPEN_FOUR, openFours, 0);
  // Whatever spoils them all spoils the first, so lies on one of its fours.
  const first = openFours[0]!;
  for (let direction = 0, isFirstLine = true; direction < 4; direction++) {
    if (((them.shapes[first]! >> (direction * 4)) & 15) < CLOSED_FOUR) continue;
    for (let steps = -4; steps <= 4; steps++) {
      const cell = first + steps * STEPS[direction]!;
      if (board.stones[cell] !== EMPTY || us.threatsAt(cell) & MAKES_FOUR) continue;
      if (steps === 0 && !isFirstLine) continue;
      let spoilt = 0;
      while (spoilt < threats && spoils(board, cell, openFours[spoilt]!)) spoilt++;
      if (spoilt === threats) list[count++] = cell;
    }
    isFirstLine = false;
  }
  return count;
}

function spoils(board: FastBoard, cell: number, openFour: number): boolean {
  if (cell === openFour) return true;
  const { them } = board;
  for (let direction = 0; direction < 4; direction++) {
    const steps = ((cell - openFour) / STEPS[direction]!) | 0;
    if (steps < -4 || steps > 4 || openFour + steps * STEPS[direction]! !== cell) continue;
    const shift = direction * 4;
    const blocked = board.shapeIfBlocked(openFour, direction, steps);
    const shapes = (them.shapes[openFour]! & ~(15 << shift)) | (blocked << shift);
    return !(them.threatsByPattern[PATTERN_OF[shapes]!]! & MAKES_OPEN_FOUR);
  }
  return false;
}
