import { at, range } from '../core/list.ts';
import { seededRandom } from '../core/random.ts';
import { type Colour, contains, type Point, pointsOf } from '../games/gomoku/board.ts';
import type { Position } from '../games/gomoku/position.ts';
import { foulAt } from '../games/gomoku/renju.ts';
import { RULES, type Rule } from '../games/gomoku/rules.ts';
import { DIRECTIONS, step } from '../games/gomoku/runs.ts';

/** A window's count is its black stones plus eight times its white ones. */
const WEIGHTS = { black: 1, white: 8 };

/** Five points in a row. */
interface Window {
  readonly index: number;
  readonly direction: number;
  readonly cells: readonly number[];
  /** The cells just past its ends, or -1 off the board. */
  readonly beyond: readonly number[];
}

/** A board that counts the stones in every five points in a row, to list threats quickly. */
export class WindowBoard {
  readonly points: readonly Point[];
  readonly rules: (typeof RULES)[Rule];
  hash = 0;

  private readonly board: { size: number; stones: (Colour | null)[] };
  private readonly windows: Window[] = [];
  private readonly windowsAt: Window[][];
  private readonly counts: Uint8Array;
  private readonly keys: Record<Colour, number[]>;

  constructor({ board, rule }: Position) {
    this.rules = RULES[rule];
    this.points = pointsOf(board);
    this.board = { size: board.size, stones: this.points.map(() => null) };
    this.windowsAt = this.points.map(() => []);
    const cellOf = (point: Point) =>
      contains(board, point) ? point.row * board.size + point.column : -1;
    for (const point of this.points) {
      DIRECTIONS.forEach((way, direction) => {
        const along = (steps: number) => cellOf(step(point, way, steps));
        if (along(4) < 0) return;
        const [cells, beyond] = [range(5).map(along), [-1, 5].map(along)];
        const window = { index: this.windows.length, direction, cells, beyond };
        this.windows.push(window);
        for (const cell of cells) at(this.windowsAt, cell).push(window);
      });
    }
    this.counts = new Uint8Array(this.windows.length);
    // Keys of 44 bits add up exactly, however many stones there are.
    const random = seededRandom(1);
    const key = () => random() * 2 ** 44 + Math.floor(random() * 2 ** 12);
    this.keys = { black: this.points.map(key), white: this.points.map(key) };
    board.stones.forEach((colour, cell) => {
      if (colour) this.change(cell, colour, 1);
    });
  }

  /** What `look` finds while a stone is on the cell. */
  withStone<Found>(cell: number, colour: Colour, look: () => Found): Found {
    this.change(cell, colour, 1);
    const found = look();
    this.change(cell, colour, -1);
    return found;
  }

  /** The empty cells that bring a window up to so many stones of one colour, and can end in a five. */
  cellsMaking(stones: number, colour: Colour): number[] {
    const count = (stones - 1) * WEIGHTS[colour];
    const overlineWins = this.rules.overlineWinsFor.includes(colour);
    const found: number[] = [];
    for (let index = 0; index < this.counts.length; index++) {
      if (this.counts[index] !== count) continue;
      const { cells, beyond } = at(this.windows, index);
      if (!overlineWins && beyond.some((cell) => this.board.stones[cell] === colour)) continue;
      for (const cell of cells)
        if (!this.board.stones[cell] && !found.includes(cell)) found.push(cell);
    }
    return found;
  }

  emptyCells(): number[] {
    return range(this.points.length).filter((cell) => !this.board.stones[cell]);
  }

  isAllowed(cell: number, colour: Colour): boolean {
    if (colour === 'white' || !this.rules.blackCanFoul || !this.mayFoul(cell)) return true;
    return !foulAt(this.board, at(this.points, cell));
  }

  /** A foul needs three black stones in one open window, or two in each of two directions. */
  private mayFoul(cell: number): boolean {
    let pairDirection: number | undefined;
    for (const { index, direction } of at(this.windowsAt, cell)) {
      const count = this.counts[index] ?? 0;
      if (count < 2 || count >= WEIGHTS.white) continue;
      pairDirection ??= direction;
      if (count > 2 || direction !== pairDirection) return true;
    }
    return false;
  }

  private change(cell: number, colour: Colour, sign: 1 | -1): void {
    const weight = sign * WEIGHTS[colour];
    this.board.stones[cell] = sign > 0 ? colour : null;
    this.hash += sign * at(this.keys[colour], cell);
    for (const { index } of at(this.windowsAt, cell)) {
      this.counts[index] = (this.counts[index] ?? 0) + weight;
    }
  }
}
