import { type Board, type Point, stoneAt } from './board.ts';

export type Direction = readonly [columns: number, rows: number];

/** Stones on one straight line, in order along it. */
export type Line = readonly Point[];

/** Unbroken stones of one colour, and the two points just past them, which may be off the board. */
export interface Run {
  readonly direction: Direction;
  readonly stones: Line;
  readonly ends: readonly [Point, Point];
}

export const DIRECTIONS: readonly Direction[] = [
  [1, 0],
  [0, 1],
  [1, 1],
  [1, -1],
];

export function step(from: Point, [columns, rows]: Direction, steps: number): Point {
  return { column: from.column + steps * columns, row: from.row + steps * rows };
}

/** The run that includes the stone on `point`. */
export function runThrough(board: Board, point: Point, direction: Direction): Run {
  const colour = stoneAt(board, point);
  const along = (steps: number): Point => step(point, direction, steps);
  const stones = [point];
  let before = -1;
  let after = 1;
  while (stoneAt(board, along(before)) === colour) stones.unshift(along(before--));
  while (stoneAt(board, along(after)) === colour) stones.push(along(after++));
  return { direction, stones, ends: [along(before), along(after)] };
}

export function runsThrough(board: Board, point: Point): Run[] {
  return DIRECTIONS.map((direction) => runThrough(board, point, direction));
}

export function isFive(run: Run): boolean {
  return run.stones.length === 5;
}

export function isOverline(run: Run): boolean {
  return run.stones.length > 5;
}
