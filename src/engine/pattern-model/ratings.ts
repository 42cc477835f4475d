import { CELL_BITS, CELLS } from '../cells.ts';
import type { FastBoard } from '../fast-board.ts';
import { RATING_UNIT } from '../model.ts';
import { dangerIn, OFFSET_KINDS, theirFocus } from '../move-context.ts';
import { PATTERNS } from '../patterns.ts';
import { SHAPES } from '../shapes.ts';
import {
  CONTEXT_SIZE,
  DANGERS,
  FEATURES,
  LANES,
  OFFSETS,
  OUR_OFFSETS,
  THEIR_OFFSETS,
  WEIGHT_UNIT,
  type Weights,
} from './layout.ts';

/** Rates a move by both players' patterns on its cell. */
export class Ratings {
  /** By colour and move lane: `rating << 4 | best shape` for each pattern. */
  private readonly ratings: Int32Array[] = [];
  private readonly contexts: Int32Array;

  constructor(
    private readonly board: FastBoard,
    weights: Weights,
    lanes: readonly Int32Array[],
  ) {
    this.contexts = Int32Array.from(weights.contexts, toRating);
    for (const own of lanes) {
      for (let lane = FEATURES; lane < LANES; lane++) {
        const ratings = new Int32Array(PATTERNS.length);
        for (let pattern = 0; pattern < ratings.length; pattern++) {
          ratings[pattern] = (toRating(own[pattern * LANES + lane]!) << 4) | PATTERNS[pattern]![0];
        }
        this.ratings.push(ratings);
      }
    }
  }

  rate(list: Int32Array, count: number): void {
    const { board, contexts } = this;
    const danger = dangerIn(board);
    const making = this.ratings[(board.toMove * DANGERS + danger) * 2]!;
    const taking = this.ratings[((board.toMove ^ 1) * DANGERS + danger) * 2 + 1]!;
    const ourPatterns = board.us.patterns;
    const theirPatterns = board.them.patterns;
    const context = danger * CONTEXT_SIZE;
    const fromOurLast = CELLS - board.recent(2);
    const fromTheirLast = CELLS - theirFocus(board);

    for (let index = 0; index < count; index++) {
      const cell = list[index]!;
      const ours = making[ourPatterns[cell]!]!;
      const theirs = taking[theirPatterns[cell]!]!;
      const ourOffset = (ours & 15) * OFFSETS + OFFSET_KINDS[fromOurLast + cell]!;
      const theirOffset = (theirs & 15) * OFFSETS + OFFSET_KINDS[fromTheirLast + cell]!;
      const rating =
        (ours >> 4) +
        (theirs >> 4) +
        contexts[context + (ours & 15) * SHAPES + (theirs & 15)]! +
        contexts[context + OUR_OFFSETS + ourOffset]! +
        contexts[context + THEIR_OFFSETS + theirOffset]!;
      list[index] = (rating << CELL_BITS) | cell;
    }
  }
}

function toRating(weight: number): number {
  return Math.round((weight * RATING_UNIT) / WEIGHT_UNIT);
}
