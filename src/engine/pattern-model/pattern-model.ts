import type { FastBoard } from '../fast-board.ts';
import type { Model } from '../model.ts';
import { PATTERN_PRUNING } from '../pruning.ts';
import { Evaluation } from './evaluation.ts';
import { lanesByPattern } from './layout.ts';
import { Ratings } from './ratings.ts';
import { WEIGHTS } from './weights.ts';

/** The small model, which counts patterns. It is quick in plain JavaScript, even with no JIT. */
export class PatternModel implements Model {
  readonly pruning = PATTERN_PRUNING;
  private readonly evaluation: Evaluation;
  private readonly ratings: Ratings;

  constructor(readonly board: FastBoard) {
    const white = lanesByPattern(WEIGHTS, false);
    const black = board.black.canFoul ? lanesByPattern(WEIGHTS, true) : white;
    this.evaluation = new Evaluation(board, WEIGHTS, [black, white]);
    this.ratings = new Ratings(board, WEIGHTS, [black, white]);
  }

  estimate(): number {
    return this.evaluation.estimate();
  }

  rate(list: Int32Array, count: number): void {
    this.ratings.rate(list, count);
  }
}
