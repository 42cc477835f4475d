import { BLACK, WHITE } from '../cells.ts';
import type { FastBoard } from '../fast-board.ts';
import { scoreOfLogit } from '../scores.ts';
import { MAX_STONES, type Side } from '../side.ts';
import * as layout from './layout.ts';

// As local constants these are folded into the loops; imported ones are loaded every time.
const { FEATURES, HEAD_SIZE, LANES, UNIT_SIZE, WEIGHT_UNIT, headFor } = layout;

/**
 * A very small network: each player's pattern features are summed over the empty cells, and one
 * hidden layer weighs the two sums against each other. Both steps go four numbers to a pass, so
 * that the running totals stay in registers.
 */
export class Evaluation {
  private readonly heads: Float64Array;
  /** Black's features and then White's, for each number of stones, brought up to date on demand. */
  private readonly sums = new Int32Array((MAX_STONES + 2) * 2 * FEATURES);
  private readonly summedHashAt = new Int32Array(MAX_STONES + 1);

  constructor(
    private readonly board: FastBoard,
    weights: layout.Weights,
    private readonly lanes: readonly [black: Int32Array, white: Int32Array],
  ) {
    // The inputs stay whole numbers, so their weights take on both scales.
    this.heads = Float64Array.from(
      weights.heads,
      (weight, index) => weight / WEIGHT_UNIT ** (index % UNIT_SIZE < 2 ? 1 : 2),
    );
    this.sumAt(0);
  }

  estimate(): number {
    const { board } = this;
    let stones = board.stoneCount;
    while (stones > 0 && this.summedHashAt[stones] !== board.lowHashAt[stones]) stones--;
    while (stones < board.stoneCount) this.sumAt(++stones);
    return this.weigh(sumsIndex(stones, board.toMove), sumsIndex(stones, board.toMove ^ 1));
  }

  private weigh(ours: number, theirs: number): number {
    const { board, heads, sums } = this;
    const head = headFor(board.black.canFoul, board.toMove) * HEAD_SIZE;
    let logit = 0;
    for (let unit = head; unit < head + HEAD_SIZE; unit += 4 * UNIT_SIZE) {
      let a = heads[unit]!;
      let b = heads[unit + UNIT_SIZE]!;
      let c = heads[unit + 2 * UNIT_SIZE]!;
      let d = heads[unit + 3 * UNIT_SIZE]!;
      for (let input = 0; input < 2 * FEATURES; input++) {
        const value = sums[(input < FEATURES ? ours + input : theirs + input - FEATURES) | 0]!;
        const at = (unit + 2 + input) | 0;
        a += value * heads[at]!;
        b += value * heads[(at + UNIT_SIZE) | 0]!;
        c += value * heads[(at + 2 * UNIT_SIZE) | 0]!;
        d += value * heads[(at + 3 * UNIT_SIZE) | 0]!;
      }
      logit +=
        (unit === head ? a : rectified(a)) * heads[unit + 1]! +
        rectified(b) * heads[unit + UNIT_SIZE + 1]! +
        rectified(c) * heads[unit + 2 * UNIT_SIZE + 1]! +
        rectified(d) * heads[unit + 3 * UNIT_SIZE + 1]!;
    }
    return scoreOfLogit(logit);
  }

  private sumAt(stones: number): void {
    this.addChanges(stones, BLACK, this.board.black, this.lanes[0]);
    this.addChanges(stones, WHITE, this.board.white, this.lanes[1]);
    this.summedHashAt[stones] = this.board.lowHashAt[stones]!;
  }

  private addChanges(stones: number, colour: number, side: Side, lanes: Int32Array): void {
    const { sums } = this;
    const { patternLog, changesAt } = side;
    const start = stones > 0 ? changesAt[stones - 1]! : 0;
    const end = changesAt[stones]!;
    for (let feature = 0; feature < FEATURES; feature += 4) {
      const from = sumsIndex(stones - 1, colour) + feature;
      let a = sums[from]!;
      let b = sums[from + 1]!;
      let c = sums[from + 2]!;
      let d = sums[from + 3]!;
      for (let change = start; change < end; change++) {
        const lost = (patternLog[change]! >> 16) * LANES + feature;
        const gained = (patternLog[change]! & 0xffff) * LANES + feature;
        a = (a + lanes[gained]! - lanes[lost]!) | 0;
        b = (b + lanes[gained + 1]! - lanes[lost + 1]!) | 0;
        c = (c + lanes[gained + 2]! - lanes[lost + 2]!) | 0;
        d = (d + lanes[gained + 3]! - lanes[lost + 3]!) | 0;
      }
      const to = sumsIndex(stones, colour) + feature;
      sums[to] = a;
      sums[to + 1] = b;
      sums[to + 2] = c;
      sums[to + 3] = d;
    }
  }
}

/** The sums for -1 stones are all zero: the empty board's patterns are changes from there. */
function sumsIndex(stones: number, colour: number): number {
  return ((stones + 1) * 2 + colour) * FEATURES;
}

/** `max(0, value)` without a branch, which the processor could not predict. */
function rectified(value: number): number {
  return (value + Math.abs(value)) * 0.5;
}
