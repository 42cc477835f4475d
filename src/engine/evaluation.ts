import { BLACK, WHITE } from './cells.ts';
import type { FastBoard } from './fast-board.ts';
import {
  FEATURES,
  HEAD_SIZE,
  headFor,
  LANES,
  UNIT_SIZE,
  WEIGHT_UNIT,
  type Weights,
} from './model.ts';
import { MAX_ESTIMATE, POINTS_PER_LOGIT } from './scores.ts';
import { MAX_STONES, type Side } from './side.ts';

/**
 * A very small network: each player's pattern features are summed over the empty cells, and one
 * hidden layer weighs the two sums against each other.
 */
export class Evaluation {
  private readonly heads: Float64Array;
  /** Black's features and then White's, for each number of stones, brought up to date on demand. */
  private readonly sums = new Int32Array((MAX_STONES + 2) * 2 * FEATURES);
  private readonly summedHashAt = new Int32Array(MAX_STONES + 1);
  private readonly inputs = new Float64Array(2 * FEATURES);

  constructor(
    private readonly board: FastBoard,
    weights: Weights,
    private readonly lanes: readonly [black: Int32Array, white: Int32Array],
  ) {
    this.heads = Float64Array.from(weights.heads, (weight) => weight / WEIGHT_UNIT);
    this.sumAt(0);
  }

  estimate(): number {
    const { board, heads, sums, inputs } = this;
    let stones = board.stoneCount;
    while (stones > 0 && this.summedHashAt[stones] !== board.lowHashAt[stones]) stones--;
    while (stones < board.stoneCount) this.sumAt(++stones);

    const ours = sumsIndex(stones, board.toMove);
    const theirs = sumsIndex(stones, board.toMove ^ 1);
    for (let feature = 0; feature < FEATURES; feature++) {
      inputs[feature] = sums[ours + feature]! / WEIGHT_UNIT;
      inputs[FEATURES + feature] = sums[theirs + feature]! / WEIGHT_UNIT;
    }
    const head = headFor(board.black.canFoul, board.toMove) * HEAD_SIZE;
    const count = inputs.length;
    let logit = 0;
    for (let unit = head, end = head + HEAD_SIZE; unit < end; unit += UNIT_SIZE) {
      let sum = heads[unit]!;
      for (let input = 0, at = unit + 2; input < count; input += 4, at += 4) {
        sum +=
          heads[at]! * inputs[input]! +
          heads[at + 1]! * inputs[input + 1]! +
          (heads[at + 2]! * inputs[input + 2]! + heads[at + 3]! * inputs[input + 3]!);
      }
      // Rectified without a branch, which the processor could not predict.
      logit += (unit === head ? sum : (sum + Math.abs(sum)) / 2) * heads[unit + 1]!;
    }
    return Math.max(-MAX_ESTIMATE, Math.min(MAX_ESTIMATE, (logit * POINTS_PER_LOGIT) | 0));
  }

  private sumAt(stones: number): void {
    this.addChanges(stones, BLACK, this.board.black, this.lanes[0]);
    this.addChanges(stones, WHITE, this.board.white, this.lanes[1]);
    this.summedHashAt[stones] = this.board.lowHashAt[stones]!;
  }

  /** Four features to a pass, so that the running sums stay in registers. */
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
