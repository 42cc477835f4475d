import type { Budget } from '../budget.ts';
import { areInLine, NO_CELL } from '../cells.ts';
import type { FastBoard } from '../fast-board.ts';
import { isForbidden } from '../fouls.ts';
import { MAKES_FIVE, MAKES_FORK, MAKES_FOUR, MAKES_OPEN_FOUR } from '../patterns.ts';
import { MAX_STONES } from '../side.ts';

const FAILURES = 2 ** 17;

/** Tries every order of every four, unlike the quick `FoursSearch`, and gives the whole line. */
export class FoursSolver {
  /** Pairs of a hash and the number of fours within which its position has no win. */
  private readonly failures = new Int32Array(2 * FAILURES);
  private readonly list = new Int32Array(MAX_STONES);
  private nodeLimit = 0;

  constructor(
    private readonly board: FastBoard,
    private readonly budget: Budget,
  ) {}

  /** Whether the last call ran out of nodes or time. If it did not, no line means no win. */
  get wasCutShort(): boolean {
    return this.budget.isSpent || this.budget.nodes >= this.nodeLimit;
  }

  /** Fours and their blocks, up to a four that cannot be stopped. There may be no five to make. */
  findLine(maxFours: number, nodes: number, firstMoves?: readonly number[]): number[] | undefined {
    this.nodeLimit = this.budget.nodes + nodes;
    const fours = this.foursAfter(NO_CELL).filter((cell) => firstMoves?.includes(cell) ?? true);
    return this.tryFours(fours, maxFours)?.reverse();
  }

  /** The line comes back last move first. */
  private attack(foursLeft: number, lastFour: number): number[] | undefined {
    const { board, failures } = this;
    if (foursLeft === 0 || board.us.fours === 0) return undefined;
    const entry = 2 * (board.lowHash & (FAILURES - 1));
    const hash = board.highHash;
    if (failures[entry] === hash && failures[entry + 1]! >= foursLeft) return undefined;
    const line = this.tryFours(this.foursAfter(lastFour), foursLeft);
    if (line || this.wasCutShort) return line;
    failures[entry] = hash;
    failures[entry + 1] = foursLeft;
    return undefined;
  }

  /** The likeliest come first. If the opponent has a four, only a four that blocks it will do. */
  private foursAfter(lastFour: number): number[] {
    const { list } = this;
    const { us, them } = this.board;
    const promise = (cell: number): number =>
      (us.threatsAt(cell) & MAKES_OPEN_FOUR ? 8 : 0) +
      (us.threatsAt(cell) & MAKES_FORK ? 4 : 0) +
      (areInLine(cell, lastFour) ? 2 : 0) +
      (this.board.isUsefulFour(cell) ? 1 : 0);
    const fours: number[] = [];
    for (let index = 0, count = us.listFours(MAKES_FOUR, list, 0); index < count; index++) {
      const cell = list[index]!;
      if (them.fives === 0 || them.threatsAt(cell) & MAKES_FIVE) fours.push(cell);
    }
    return fours.sort((a, b) => promise(b) - promise(a));
  }

  private tryFours(cells: readonly number[], foursLeft: number): number[] | undefined {
    if (foursLeft === 0 || this.board.them.fives > 1) return undefined;
    for (const cell of cells) {
      const line = this.tryFour(cell, foursLeft);
      if (line || this.wasCutShort) return line;
    }
    return undefined;
  }

  private tryFour(cell: number, foursLeft: number): number[] | undefined {
    const { board, budget } = this;
    if (isForbidden(board, cell)) return undefined;
    board.play(cell);
    budget.countNode();
    const block = board.them.find(MAKES_FIVE);
    let line: number[] | undefined = [];
    if (board.them.fives === 1 && !isForbidden(board, block)) {
      board.play(block);
      budget.countNode();
      line = this.attack(foursLeft - 1, cell);
      line?.push(block);
      board.undo();
    }
    board.undo();
    line?.push(cell);
    return line;
  }
}
