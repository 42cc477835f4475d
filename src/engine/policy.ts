import { BLACK, CELL_BITS, CELLS, STRIDE } from './cells.ts';
import type { FastBoard } from './fast-board.ts';
import {
  CONTEXT_SIZE,
  FEATURES,
  LANES,
  OFFSETS,
  OUR_OFFSETS,
  pairIndex,
  THEIR_OFFSETS,
  WEIGHT_UNIT,
  type Weights,
} from './model.ts';
import { PATTERNS } from './patterns.ts';
import { SHAPES } from './shapes.ts';

/** A move that is rated this much higher is e times as likely to be the best. */
export const RATING_UNIT = 256;

const FAR = 6;

/** For `CELLS + cell - other`: how the two cells lie to each other, up to symmetry. */
export const OFFSET_KINDS = new Uint8Array(2 * CELLS).fill(pairIndex(FAR, 0));
for (let rows = 1 - FAR; rows < FAR; rows++) {
  for (let columns = 1 - FAR; columns < FAR; columns++) {
    const [up, across] = [Math.abs(rows), Math.abs(columns)];
    const kind = pairIndex(Math.max(up, across), Math.min(up, across));
    OFFSET_KINDS[CELLS + rows * STRIDE + columns] = kind;
  }
}

/** Rates moves without playing them: by fitted weights, and by how they have done in this search. */
export class Policy {
  /** By colour and move lane: `rating << 4 | best shape` for each pattern. */
  private readonly ratings: Int32Array[] = [];
  private readonly contexts: Int32Array;
  /** The history heuristic, by colour and cell. */
  private readonly history = new Int32Array(2 * CELLS);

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

  /** Turns each cell of a list into `rating << CELL_BITS | cell`. */
  rate(list: Int32Array, count: number): void {
    const { board, contexts, history } = this;
    const threatened = board.them.openFours > 0 ? 1 : 0;
    const making = this.ratings[board.toMove * 4 + threatened * 2]!;
    const taking = this.ratings[(board.toMove ^ 1) * 4 + threatened * 2 + 1]!;
    const ourPatterns = board.us.patterns;
    const theirPatterns = board.them.patterns;
    const context = threatened * CONTEXT_SIZE;
    const fromOurLast = CELLS - board.recent(2);
    const fromTheirLast = CELLS - board.recent(1);
    const ourHistory = board.toMove === BLACK ? 0 : CELLS;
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
        contexts[context + THEIR_OFFSETS + theirOffset]! +
        (history[ourHistory + cell]! >> 4);
      list[index] = (rating << CELL_BITS) | cell;
    }
  }

  /** Moves a cell's history toward its limit, by a share that grows with the depth searched. */
  learn(cell: number, depth: number, wasBest: boolean): void {
    const index = this.board.toMove * CELLS + cell;
    const limit = (wasBest ? T.histUp : -T.histDown) * 16 * RATING_UNIT;
    this.history[index]! +=
      (limit - this.history[index]!) * Math.min(0.5, T.histRate * (depth + 1));
  }

  forget(): void {
    this.history.fill(0);
  }
}

function toRating(weight: number): number {
  return Math.round((weight * RATING_UNIT) / WEIGHT_UNIT);
}

import { T } from './tuning.ts';
