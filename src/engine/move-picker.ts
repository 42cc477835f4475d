import { listCandidates, listOutsiders } from './candidates.ts';
import { CELL_BITS, CELLS, EMPTY, NO_CELL } from './cells.ts';
import type { FastBoard } from './fast-board.ts';
import { isForbidden } from './fouls.ts';
import { RATING_UNIT } from './model.ts';
import type { Policy } from './policy.ts';
import { MAX_STONES } from './side.ts';

const TABLE_MOVE = 0;
const UNLISTED = 1;
const CANDIDATES = 2;
const OUTSIDERS = 3;

/** Hands out one position's legal moves, best first, listing them only when it has to. */
export class MovePicker {
  /** How far the last move was rated below the best, as the logarithm of their odds. */
  shortfall = 0;
  /** The moves handed out so far. */
  readonly picked = new Int32Array(MAX_STONES);
  pickedCount = 0;

  private readonly list = new Int32Array(MAX_STONES);
  private remaining = 0;
  private stage = TABLE_MOVE;
  private tableMove = NO_CELL;
  private topRating = 0;

  constructor(
    private readonly board: FastBoard,
    private readonly policy: Policy,
  ) {}

  start(tableMove: number): void {
    this.tableMove = tableMove;
    this.stage = TABLE_MOVE;
    this.pickedCount = 0;
    this.shortfall = 0;
  }

  /** `NO_CELL` at the end. Moves far from every stone come only to a player who is losing. */
  next(isLosing: boolean): number {
    const { board } = this;
    if (this.stage === TABLE_MOVE) {
      this.stage = UNLISTED;
      const cell = this.tableMove;
      if (board.stones[cell] === EMPTY && !isForbidden(board, cell)) return this.pick(cell);
    }
    if (this.stage === UNLISTED) {
      this.fill(listCandidates(board, this.list), CANDIDATES);
      if (this.remaining > 0) this.topRating = this.list[this.bestIndex()]! >> CELL_BITS;
    }
    for (;;) {
      if (this.remaining === 0) {
        if (this.stage === OUTSIDERS || !isLosing) return NO_CELL;
        this.fill(listOutsiders(board, this.list), OUTSIDERS);
        continue;
      }
      const index = this.bestIndex();
      const entry = this.list[index]!;
      this.list[index] = this.list[--this.remaining]!;
      const cell = entry & (CELLS - 1);
      if (cell === this.tableMove || isForbidden(board, cell)) continue;
      this.shortfall = Math.max(0, this.topRating - (entry >> CELL_BITS)) / RATING_UNIT;
      return this.pick(cell);
    }
  }

  private fill(count: number, stage: number): void {
    this.policy.rate(this.list, count);
    this.remaining = count;
    this.stage = stage;
  }

  private bestIndex(): number {
    const { list, remaining } = this;
    let bestIndex = 0;
    let best = list[0]!;
    for (let index = 1; index < remaining; index++) {
      if (list[index]! <= best) continue;
      best = list[index]!;
      bestIndex = index;
    }
    return bestIndex;
  }

  private pick(cell: number): number {
    this.picked[this.pickedCount++] = cell;
    return cell;
  }
}
