import { range } from '../../core/list.ts';

export type Colour = 'black' | 'white';

/** Counted from 0 at the bottom left, which is `a1`. */
export interface Point {
  readonly column: number;
  readonly row: number;
}

export interface Board {
  readonly size: number;
  readonly stones: readonly (Colour | null)[];
}

export function opponent(colour: Colour): Colour {
  return colour === 'black' ? 'white' : 'black';
}

export function emptyBoard(size: number): Board {
  return { size, stones: range(size * size).map(() => null) };
}

export function pointsOf({ size }: Board): Point[] {
  return range(size * size).map((n) => ({ column: n % size, row: Math.floor(n / size) }));
}

export function contains({ size }: Pick<Board, 'size'>, { column, row }: Point): boolean {
  return column >= 0 && column < size && row >= 0 && row < size;
}

/** `null` on an empty point and `undefined` off the board, so no line wraps round an edge. */
export function stoneAt(board: Board, point: Point): Colour | null | undefined {
  return contains(board, point) ? board.stones[point.row * board.size + point.column] : undefined;
}

export function isEmpty(board: Board, point: Point): boolean {
  return stoneAt(board, point) === null;
}

export function withStone({ size, stones }: Board, point: Point, colour: Colour): Board {
  const next = stones.slice();
  next[point.row * size + point.column] = colour;
  return { size, stones: next };
}
