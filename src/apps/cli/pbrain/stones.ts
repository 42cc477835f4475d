import { err, ok, type Result } from '../../../core/result.ts';
import { excerpt } from '../../../core/typed-text.ts';
import { type Colour, emptyBoard, opponent, type Point } from '../../../games/gomoku/board.ts';
import { formatPoint } from '../../../games/gomoku/notation.ts';
import type { Position } from '../../../games/gomoku/position.ts';
import type { Rule } from '../../../games/gomoku/rules.ts';

/** The board as the protocol sees it: stones that are ours or theirs, in the order they came. */
export class Stones {
  private readonly list: { readonly point: Point; readonly isOurs: boolean }[] = [];

  constructor(readonly size: number) {}

  get count(): number {
    return this.list.length;
  }

  get points(): Point[] {
    return this.list.map(({ point }) => point);
  }

  /** Adds the stone at `X,Y`. */
  add(text: string, isOurs: boolean): Result<null> {
    const point = this.parse(text);
    if (!point.ok) return point;
    if (this.indexOf(point.value) >= 0) return err(`${formatXY(point.value)} is taken`);
    this.list.push({ point: point.value, isOurs });
    return ok(null);
  }

  remove(text: string): Result<null> {
    const point = this.parse(text);
    if (!point.ok) return point;
    const index = this.indexOf(point.value);
    if (index < 0) return err(`there is no stone at ${formatXY(point.value)}`);
    this.list.splice(index, 1);
    return ok(null);
  }

  /** The same stones with their owners exchanged. */
  swapSides(): void {
    this.list.push(...this.list.splice(0).map(({ point, isOurs }) => ({ point, isOurs: !isOurs })));
  }

  /** Our colour when it is our turn. The counts tell it, unless someone has passed. */
  colourToMove(): Colour {
    const lead = this.count - 2 * this.list.filter(({ isOurs }) => isOurs).length;
    if (lead === 0) return 'black';
    return lead === 1 ? 'white' : this.colourByOrder();
  }

  /** Our colour at any time, given stones in the order they were played. */
  colourByOrder(): Colour {
    return this.list[0]?.isOurs === false ? 'white' : 'black';
  }

  /** The position with us, in that colour, to move. */
  position(rule: Rule, ours: Colour): Position {
    const stones = emptyBoard(this.size).stones.slice();
    for (const { point, isOurs } of this.list) {
      stones[point.row * this.size + point.column] = isOurs ? ours : opponent(ours);
    }
    const moves = this.points.map(formatPoint);
    const ending = stones.includes(null) ? null : ({ by: 'fullBoard', winner: null } as const);
    return { rule, board: { size: this.size, stones }, moves, toMove: ours, ending };
  }

  private parse(text: string): Result<Point> {
    const match = /^\s*(\d+)\s*,\s*(\d+)\s*$/.exec(text);
    if (!match) return err(`"${excerpt(text)}" is not a point such as 7,7`);
    const point = { column: Number(match[1]), row: Number(match[2]) };
    if (point.column < this.size && point.row < this.size) return ok(point);
    return err(`${excerpt(text)} is off the board`);
  }

  private indexOf({ column, row }: Point): number {
    return this.list.findIndex(({ point }) => point.column === column && point.row === row);
  }
}

export function formatXY({ column, row }: Point): string {
  return `${column},${row}`;
}
