import { type Random, seededRandom } from '../core/random.ts';
import { err, ok, type Result } from '../core/result.ts';
import { PASS } from '../games/gomoku/notation.ts';
import type { Position } from '../games/gomoku/position.ts';
import type { Rule } from '../games/gomoku/rules.ts';
import { Budget, type Limits } from './budget.ts';
import { EMPTY, formatCell, NO_CELL } from './cells.ts';
import { FastBoard } from './fast-board.ts';
import { isForbidden } from './fouls.ts';
import { LEVELS } from './levels.ts';
import { expectedLine } from './line.ts';
import { type Choice, chooseAtRoot, MAX_DEPTH, type RootOptions } from './root.ts';
import { PROVEN } from './scores.ts';
import { Search } from './search.ts';
import { Table } from './table.ts';
import { WEIGHTS } from './weights.ts';

export interface EngineOptions {
  /** A clock in milliseconds, such as `() => performance.now()`. */
  readonly now: () => number;
  /** For the transposition table: 64 kB to 1 GB, rounded down to a power of two. Default 16 MB. */
  readonly tableBytes?: number;
}

export interface SearchLimits extends Limits {
  /** Answer at once, with a rough score, when only one move does not lose. For playing games. */
  readonly hurry?: boolean;
}

export interface LevelRequest {
  /** From 1 to `LEVELS.length`. */
  readonly level: number;
  /** One seed can serve a whole game: the position is mixed into it. */
  readonly seed: number;
  readonly shouldStop?: () => boolean;
}

export interface Analysis {
  /** A legal move such as `h8`; `--` only if every empty point is forbidden. */
  readonly move: string;
  /** For the player to move: 200 is about a 73% chance, and ±(30,000 − n) a five in n plies. */
  readonly score: number;
  /** Whether the player to move has a proven forced win. */
  readonly win: boolean;
  /** The expected play, from `move` on. */
  readonly line: readonly string[];
  readonly depth: number;
  readonly nodes: number;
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

/** The rules that the search implements. Add one only when its patterns and fouls are handled. */
const KNOWN_RULES: readonly Rule[] = ['freestyle', 'standard', 'renju'];

export const MIN_TABLE_BYTES = 2 ** 16;
export const MAX_TABLE_BYTES = 2 ** 30;
export const DEFAULT_TABLE_BYTES = 2 ** 24;

export function createEngine(options: EngineOptions): Engine {
  const { now, tableBytes = DEFAULT_TABLE_BYTES } = options;
  if (!(tableBytes >= MIN_TABLE_BYTES && tableBytes <= MAX_TABLE_BYTES)) {
    throw new RangeError(`tableBytes must be from ${MIN_TABLE_BYTES} to ${MAX_TABLE_BYTES}`);
  }
  const table = new Table(tableBytes);
  const budget = new Budget(now);
  let current: Search | undefined;

  function load({ rule, board, toMove, moves }: Position): Search {
    if (current?.board.rule !== rule || current.board.size !== board.size) {
      if (current) table.clear();
      current = new Search(new FastBoard(rule, board.size), table, budget, WEIGHTS);
    }
    current.board.load(board, toMove, moves);
    return current;
  }

  return {
    search(position, limits) {
      if (position.ending) return err('gameOver');
      if (!KNOWN_RULES.includes(position.rule)) return err('unknownRule');
      const { nodes = 0, timeMs = 0, depth = MAX_DEPTH, hurry = false } = limits;
      if (!(nodes >= 0 && timeMs >= 0 && depth >= 0)) return err('badLimit');
      budget.start(limits);
      const search = load(position);
      const choice = chooseAtRoot(search, { depth: Math.min(depth, MAX_DEPTH), hurries: hurry });
      return ok(analysisOf(search, choice));
    },

    chooseMove(position, { level, seed, shouldStop }) {
      if (position.ending) return err('gameOver');
      if (!KNOWN_RULES.includes(position.rule)) return err('unknownRule');
      const settings = LEVELS[level - 1];
      if (!settings) return err('badLevel');
      budget.start({ nodes: settings.nodes, timeMs: settings.timeMs, shouldStop });
      const search = load(position);
      table.clear();
      const random = randomFor(search.board, seed);
      const root = { depth: MAX_DEPTH, hurries: true, noise: { points: settings.noise, random } };
      const careless = random() < settings.lapses ? chooseCarelessly(search, root) : undefined;
      return ok(careless ?? analysisOf(search, chooseAtRoot(search, root)));
    },

    clear: () => table.clear(),
  };
}

function randomFor(board: FastBoard, seed: number): Random {
  return seededRandom(seed ^ board.highHashAt[board.stoneCount]!);
}

/** The move as if the opponent's last stone were not there, unless that stone rules it out. */
function chooseCarelessly(search: Search, options: RootOptions): Analysis | undefined {
  const { board, budget } = search;
  const unseen = board.recent(1);
  if (board.stoneCount < 2 || board.stones[unseen] === board.toMove) return undefined;
  board.lift();
  const { cell, depth } = chooseAtRoot(search, options);
  board.place(unseen, board.toMove ^ 1);
  if (board.stones[cell] !== EMPTY || isForbidden(board, cell)) return undefined;
  // What was proven without that stone proves nothing.
  const score = search.evaluation.estimate();
  const move = formatCell(cell);
  return { move, score, win: false, line: [move], depth, nodes: budget.nodes };
}

function analysisOf(search: Search, { cell, score, depth }: Choice): Analysis {
  const { nodes } = search.budget;
  const win = score >= PROVEN;
  search.budget.start({});
  const line = cell === NO_CELL ? [PASS] : expectedLine(search, cell, win).map(formatCell);
  return { move: line[0]!, score, win, line, depth, nodes };
}
