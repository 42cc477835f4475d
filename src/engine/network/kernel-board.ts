import type { Rule } from '../../games/gomoku/rules.ts';
import { CELLS, WALL } from '../cells.ts';
import { FastBoard } from '../fast-board.ts';
import type { Side } from '../side.ts';
import { MAX_CHANGES } from './layout.ts';
import { linesOf } from './lines.ts';
import type { Kernels } from './load-kernels.ts';

/**
 * A board whose lines the kernels keep. They report only the shapes that threaten, which is all that
 * the search asks of the sides: a side's weaker shapes may be out of date.
 */
export class KernelBoard extends FastBoard {
  private readonly changes: Int32Array;

  constructor(
    rule: Rule,
    size: number,
    private readonly kernels: Kernels,
  ) {
    super(rule, size);
    const { buffer } = kernels.memory;
    const lines = linesOf(rule);
    this.changes = new Int32Array(buffer, kernels.CHANGES.value, MAX_CHANGES);
    new Uint16Array(buffer, kernels.LINE_BY_KEY.value).set(lines.byKey);
    new Uint8Array(buffer, kernels.LINE_THREATS.value).set(lines.threats);
    new Uint16Array(buffer, kernels.LINE_PARTS.value).set(lines.parts);
    new Uint16Array(buffer, kernels.LINE_GATES.value).set(lines.gates);
    kernels.start(lines.count, this.reach);
    for (let cell = 0; cell < CELLS; cell++) {
      if (this.stones[cell] !== WALL) kernels.addCell(cell, ...this.emptyKeysAt(cell));
    }
  }

  protected override keyAt(cell: number, direction: number): number {
    return this.kernels.keyAt(cell, direction);
  }

  protected override addToLines(cell: number, colour: number): void {
    const count = this.kernels.place(cell, colour);
    this.tell(this.black, 0, cell, count);
    this.tell(this.white, 4, cell, count);
  }

  protected override takeFromLines(): void {
    this.kernels.lift();
  }

  /** `colourShift` says where a change has this side's shape. */
  private tell(side: Side, colourShift: number, cell: number, count: number): void {
    const { flipLog, shapes } = side;
    let end = side.changes;
    flipLog[end++] = (cell << 16) | shapes[cell]!;
    for (let index = 0; index < count; index++) {
      const change = this.changes[index]!;
      const near = change >> 16;
      const shift = ((change >> 8) & 3) * 4;
      const flips = ((change >> colourShift) ^ (shapes[near]! >> shift)) & 15;
      if (flips !== 0) flipLog[end++] = (near << 16) | (flips << shift);
    }
    side.commit(end, this.stoneCount);
  }
}
