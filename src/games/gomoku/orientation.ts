// The eight ways to lay a board down. A cell is a point's place in `Board.stones`.
import { at, range } from '../../core/list.ts';
import { type Board, emptyBoard, pointsOf } from './board.ts';
import { formatPoint } from './notation.ts';
import { SYMMETRIES } from './symmetry.ts';

/** A place in `SYMMETRIES`, which is applied about the centre of the board. */
export type Orientation = number;

export const ORIENTATIONS: readonly Orientation[] = range(SYMMETRIES.length);
export const UPRIGHT: Orientation = 0;
export const CLOCKWISE: Orientation = 3;
/** Left and right change places. */
export const MIRRORED: Orientation = 4;

const grids = new Map<number, Grid>();

/** The points of one size of board, and where each orientation takes them. */
export class Grid {
  /** By cell. */
  readonly points: readonly string[];
  /** By orientation, and then by cell. */
  readonly images: readonly (readonly number[])[];
  private readonly cells: ReadonlyMap<string, number>;

  private constructor(readonly size: number) {
    const points = pointsOf(emptyBoard(size));
    const middle = (size - 1) / 2;
    this.points = points.map(formatPoint);
    this.cells = new Map(this.points.map((point, cell) => [point, cell]));
    this.images = SYMMETRIES.map((symmetry) =>
      points.map(({ column, row }) => {
        const image = symmetry({ column: column - middle, row: row - middle });
        return (image.row + middle) * size + image.column + middle;
      }),
    );
  }

  static of(size: number): Grid {
    const grid = grids.get(size) ?? new Grid(size);
    grids.set(size, grid);
    return grid;
  }

  /** A pass has no cell. */
  cellOf(point: string): number | undefined {
    return this.cells.get(point);
  }

  /** A pass stays a pass. */
  turn(point: string, orientation: Orientation): string {
    const cell = this.cellOf(point);
    return cell === undefined ? point : at(this.points, at(at(this.images, orientation), cell));
  }

  turnBack(point: string, orientation: Orientation): string {
    return this.points[at(this.images, orientation).indexOf(this.cellOf(point) ?? -1)] ?? point;
  }
}

/** Copies plain JSON with every text passed through `turn`, which leaves all but points alone. */
export function withPointsTurned<Value>(value: Value, turn: (point: string) => string): Value {
  const revive = (_: string, part: unknown): unknown =>
    typeof part === 'string' ? turn(part) : part;
  return value === undefined ? value : JSON.parse(JSON.stringify(value), revive);
}

/** The orientations that put every stone of one board on a stone of its colour on the other. */
export function orientationsInto(part: Board, whole: Board): Orientation[] {
  const { images } = Grid.of(part.size);
  return ORIENTATIONS.filter((orientation) =>
    at(images, orientation).every(
      (image, cell) => !part.stones[cell] || part.stones[cell] === whole.stones[image],
    ),
  );
}

/**
 * Gives a function that names one point for all the moves that the stones' own symmetry makes
 * alike. It is the highest of them, and then the rightmost, as openings are usually drawn.
 */
export function standardMoveOn(board: Board): (point: string) => string {
  const grid = Grid.of(board.size);
  const symmetries = orientationsInto(board, board).map((each) => at(grid.images, each));
  return (point) => {
    const cell = grid.cellOf(point);
    if (cell === undefined) return point;
    return at(grid.points, Math.max(...symmetries.map((images) => at(images, cell))));
  };
}
