import { CELL_BITS, CELLS } from './cells.ts';
import type { FastBoard } from './fast-board.ts';
import { type Model, RATING_UNIT } from './model.ts';

// History is kept in sixteenths of a rating point.
const HISTORY_UNIT = 16 * RATING_UNIT;
const HISTORY_RATE = 0.03;

/** Rates moves without playing them: by the model, and by how they have done in this search. */
export class Policy {
  /** The history heuristic, by colour and cell. */
  private readonly history = new Int32Array(2 * CELLS);
  /** By colour and the opponent's last cell: the reply that last caused a cutoff. */
  private readonly counterMoves = new Int32Array(2 * CELLS);

  constructor(
    private readonly board: FastBoard,
    private readonly model: Model,
  ) {}

  /** Turns each cell of a list into `rating << CELL_BITS | cell`. */
  rate(list: Int32Array, count: number): void {
    const { board, model, history } = this;
    const ours = board.toMove * CELLS;
    const counter = this.counterMoves[ours + board.recent(1)]!;
    const counterBonus = (model.pruning.counterMoveBonus * RATING_UNIT) | 0;
    const mask = CELLS - 1;
    model.rate(list, count);
    for (let index = 0; index < count; index++) {
      const cell = list[index]! & mask;
      const bonus = (history[ours + cell]! >> 4) + (cell === counter ? counterBonus : 0);
      list[index]! += bonus << CELL_BITS;
    }
  }

  /** The last of the moves tried caused a cutoff. The deeper the search, the more that counts. */
  learnFromCutoff(tried: Int32Array, count: number, depth: number): void {
    const { board, history } = this;
    const { historyBonus, historyPenalty } = this.model.pruning;
    const ours = board.toMove * CELLS;
    const share = Math.min(0.5, HISTORY_RATE * (depth + 1));
    for (let index = 0; index < count; index++) {
      const limit = (index === count - 1 ? historyBonus : -historyPenalty) * HISTORY_UNIT;
      const cell = ours + tried[index]!;
      history[cell]! += (limit - history[cell]!) * share;
    }
    this.counterMoves[ours + board.recent(1)] = tried[count - 1]!;
  }

  forget(): void {
    this.history.fill(0);
    this.counterMoves.fill(0);
  }
}
