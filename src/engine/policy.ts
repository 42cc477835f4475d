import { CELL_BITS, CELLS, STRIDE } from './cells.ts';
import type { FastBoard } from './fast-board.ts';
import {
  CONTEXT_SIZE,
  DANGERS,
  FEATURES,
  LANES,
  OFFSETS,
  OUR_OFFSETS,
  pairIndex,
  THEIR_OFFSETS,
  WEIGHT_UNIT,
  type Weights,
} from './model.ts';
import { MAKES_FORK, PATTERNS } from './patterns.ts';
import { SHAPES } from './shapes.ts';

/** A move that is rated this much higher is e times as likely to be the best. */
export const RATING_UNIT = 256;

// History is kept in sixteenths of a rating point.
const MAX_HISTORY = 1.7 * 16 * RATING_UNIT;
const MIN_HISTORY = -0.7 * 16 * RATING_UNIT;
const HISTORY_RATE = 0.03;
const COUNTER_MOVE_BONUS = RATING_UNIT / 2;

/** All offsets this long or longer are of one kind. */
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

const NO_DANGER = 0;
const FORK_DANGER = 1;
const OPEN_FOUR_DANGER = 2;

export function dangerIn({ them }: FastBoard): number {
  if (them.openFours > 0) return OPEN_FOUR_DANGER;
  return them.forks > 0 ? FORK_DANGER : NO_DANGER;
}

/** The cell that a reply is most likely to be near. */
export function theirFocus(board: FastBoard): number {
  return dangerIn(board) === FORK_DANGER ? board.them.find(MAKES_FORK) : board.recent(1);
}

/** Rates moves without playing them: by fitted weights, and by how they have done in this search. */
export class Policy {
  /** By colour and move lane: `rating << 4 | best shape` for each pattern. */
  private readonly ratings: Int32Array[] = [];
  private readonly contexts: Int32Array;
  /** The history heuristic, by colour and cell. */
  private readonly history = new Int32Array(2 * CELLS);
  /** By colour and the opponent's last cell: the reply that last caused a cutoff. */
  private readonly counterMoves = new Int32Array(2 * CELLS);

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
    const danger = dangerIn(board);
    const making = this.ratings[(board.toMove * DANGERS + danger) * 2]!;
    const taking = this.ratings[((board.toMove ^ 1) * DANGERS + danger) * 2 + 1]!;
    const ourPatterns = board.us.patterns;
    const theirPatterns = board.them.patterns;
    const context = danger * CONTEXT_SIZE;
    const fromOurLast = CELLS - board.recent(2);
    const fromTheirLast = CELLS - theirFocus(board);
    const ourHistory = board.toMove * CELLS;
    const counter = this.counterMoves[board.toMove * CELLS + board.recent(1)]!;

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
        (history[ourHistory + cell]! >> 4) +
        (cell === counter ? COUNTER_MOVE_BONUS : 0);
      list[index] = (rating << CELL_BITS) | cell;
    }
  }

  /** The last of the moves tried caused a cutoff. The deeper the search, the more that counts. */
  learnFromCutoff(tried: Int32Array, count: number, depth: number): void {
    const { board, history } = this;
    const ours = board.toMove * CELLS;
    const share = Math.min(0.5, HISTORY_RATE * (depth + 1));
    for (let index = 0; index < count; index++) {
      const limit = index === count - 1 ? MAX_HISTORY : MIN_HISTORY;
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

function toRating(weight: number): number {
  return Math.round((weight * RATING_UNIT) / WEIGHT_UNIT);
}
