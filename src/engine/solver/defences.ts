import { listEmpty } from '../candidates.ts';
import { areInLine, EMPTY, STEPS } from '../cells.ts';
import type { FastBoard } from '../fast-board.ts';
import { isForbidden } from '../fouls.ts';
import { MAKES_FIVE, MAKES_FOUR, MAY_BE_FOUL } from '../patterns.ts';
import { CLOSED_FOUR, FOUL_LINE } from '../shapes.ts';
import { MAX_STONES, type Side } from '../side.ts';

const list = new Int32Array(MAX_STONES);

/**
 * The attacker is to move, after a pass, and wins by a line of fours. This finds each cell where a
 * stone instead of the pass might spoil the line. After a stone anywhere else, it wins unchanged.
 */
export function cellsThatMaySpoil(board: FastBoard, line: readonly number[]): Set<number> {
  const { us: attacker, them: defender } = board;
  const defenderColour = board.toMove ^ 1;
  // A stone may make a four, or take a cell of the line.
  const cells = new Set([...cellsWith(defender, MAKES_FOUR), ...line]);
  const addIfRulingChanges = (point: number): void => {
    for (const cell of cellsThatChangeRuling(board, point, defenderColour)) cells.add(cell);
  };

  line.forEach((cell, ply) => {
    const isAttack = ply % 2 === 0;
    // It may make a false three of Black's real, and so one of Black's fours a foul.
    if (isAttack && attacker.threatsAt(cell) & MAY_BE_FOUL) addIfRulingChanges(cell);
    board.play(cell);
    // It may turn a block into a four.
    if (!isAttack) for (const near of foursThrough(board, defender, cell)) cells.add(near);
  });

  // It may take a point of the last four, or let Black block on a point that is forbidden.
  const fives = cellsWith(attacker, MAKES_FIVE);
  for (const cell of fives) cells.add(cell);
  if (fives.length === 1) addIfRulingChanges(fives[0]!);
  for (let left = line.length; left > 0; left--) board.undo();
  return cells;
}

function cellsWith(side: Side, threat: number): number[] {
  return Array.from(list.subarray(0, side.listFours(threat, list, 0)));
}

/** The empty cells that make a four or more on a line through a stone. */
function foursThrough({ stones }: FastBoard, side: Side, stone: number): number[] {
  const cells: number[] = [];
  for (let direction = 0; direction < 4; direction++) {
    for (let steps = -4; steps <= 4; steps++) {
      const cell = stone + steps * STEPS[direction]!;
      const shape = (side.shapes[cell]! >> (4 * direction)) & 15;
      if (stones[cell] === EMPTY && (shape >= CLOSED_FOUR || shape === FOUL_LINE)) cells.push(cell);
    }
  }
  return cells;
}

/** The cells where a stone of a colour changes whether a point is forbidden to Black, who is to move. */
function cellsThatChangeRuling(board: FastBoard, point: number, colour: number): number[] {
  const wasForbidden = isForbidden(board, point);
  // Only a double three depends on stones off the point's own lines.
  const reachesFar = board.black.threatsAt(point) & MAY_BE_FOUL;
  return Array.from(list.subarray(0, listEmpty(board, list))).filter((cell) => {
    if (cell === point || !(reachesFar || areInLine(cell, point, 5))) return false;
    board.place(cell, colour);
    const isChanged = isForbidden(board, point) !== wasForbidden;
    board.lift();
    return isChanged;
  });
}
