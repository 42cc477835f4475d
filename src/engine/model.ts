import type { Rule } from '../games/gomoku/rules.ts';
import type { FastBoard } from './fast-board.ts';
import type { Pruning } from './pruning.ts';

/** A move that is rated this much higher is e times as likely to be the best. */
export const RATING_UNIT = 256;

/** What the search has learnt from self-play: a judgement of one board's position, at a glance. */
export interface Model {
  /** Each model brings a board that keeps up what it needs to know. */
  readonly board: FastBoard;
  /** The sharper a model's ratings are, the more the search can leave out. */
  readonly pruning: Pruning;
  /** The score for the player to move. */
  estimate(): number;
  /** Turns each cell of a list into `rating << CELL_BITS | cell`. */
  rate(list: Int32Array, count: number): void;
}

export type CreateModel = (rule: Rule, size: number) => Model;
