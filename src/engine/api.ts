import type { Result } from '../core/result.ts';
import type { Position } from '../games/gomoku/position.ts';
import type { Limits } from './budget.ts';
import type { Goal } from './solver/goals.ts';

export interface EngineOptions {
  /** A clock in milliseconds, such as `() => performance.now()`. */
  readonly now: () => number;
  /** For the transposition table: 64 kB to 1 GB, rounded down to a power of two. Default 16 MB. */
  readonly tableBytes?: number;
}

export interface SearchLimits extends Limits {
  /** For playing games: answer at once, with a rough score, when only one move does not lose. */
  readonly hurry?: boolean;
  /** How many of the best moves to score, which `Analysis.lines` then has. */
  readonly lines?: number;
  /** Points that may not be the first move. They must leave a legal one. */
  readonly exclude?: readonly string[];
  /** Look only for a win by fours (`vcf`) or by threats (`vct`). It has no depths. */
  readonly goal?: Goal;
  /** Take the best move to be the one that leaves neither player ahead. */
  readonly balance?: boolean;
  /** Gets the result so far after each depth. It must not call the engine. */
  readonly onDepth?: (analysis: Analysis) => void;
}

export interface LevelRequest {
  /** From 1 to `LEVELS.length`. */
  readonly level: number;
  /** One seed can serve a whole game: the position is mixed into it. */
  readonly seed: number;
  readonly shouldStop?: () => boolean;
  /** Gets the result so far after each depth. It must not call the engine. */
  readonly onDepth?: (analysis: Analysis) => void;
}

export interface Line {
  /** A legal move such as `h8`; `--` only if every empty point is forbidden. */
  readonly move: string;
  /** For the player to move: 200 is about a 73% chance, and ±(30,000 − n) a five in n plies. */
  readonly score: number;
  /** Whether the move is proven to win by force. */
  readonly win: boolean;
  /** The expected play, from `move` on. */
  readonly line: readonly string[];
}

/** The best line, and what it took to find it. */
export interface Analysis extends Line {
  readonly depth: number;
  readonly nodes: number;
  /** If `lines` was given: the best moves, best first. With `goal`, only wins count. */
  readonly lines?: readonly Line[];
  /** If `goal` was given: whether the solver ran out of moves to try, and not out of time. */
  readonly exhausted?: boolean;
}

/** Why a position cannot be searched. */
type Unplayable = 'gameOver' | 'unknownRule';

export interface Engine {
  /** Searches at full strength until a limit or a proof. It builds on earlier searches. */
  search(position: Position, limits: SearchLimits): Result<Analysis, Unplayable | 'badLimit'>;
  /** The same position, level and seed give the same move, unless time or a stop cuts it short. */
  chooseMove(position: Position, request: LevelRequest): Result<Analysis, Unplayable | 'badLevel'>;
  /** Forgets earlier searches. */
  clear(): void;
}
