import { type Board, type Point, pointsOf, stoneAt } from './board.ts';

export type Transform = (point: Point) => Point;

/** The four turns and four reflections of a square, about `a1`. */
export const SYMMETRIES: readonly Transform[] = [1, -1].flatMap((across) =>
  [1, -1].flatMap((up): Transform[] => [
    ({ column, row }) => ({ column: across * column, row: up * row }),
    ({ column, row }) => ({ column: across * row, row: up * column }),
  ]),
);

/** Those that leave the stones as they are, about whichever axis: the edges are not counted. */
export function symmetriesOf(board: Board): Transform[] {
  const stones = pointsOf(board).filter((point) => stoneAt(board, point));
  const mean = (of: (point: Point) => number): number =>
    stones.reduce((sum, point) => sum + of(point), 0) / stones.length;
  const middle = { column: mean(({ column }) => column), row: mean(({ row }) => row) };
  return SYMMETRIES.map(
    (symmetry): Transform =>
      (point) => {
        const { column, row } = symmetry({
          column: point.column - middle.column,
          row: point.row - middle.row,
        });
        return { column: column + middle.column, row: row + middle.row };
      },
  ).filter((moved) =>
    stones.every((stone) => {
      const image = moved(stone);
      return Number.isInteger(image.column) && stoneAt(board, image) === stoneAt(board, stone);
    }),
  );
}
