import { isOneOf } from '../core/list.ts';
import { type Random, seededRandom } from '../core/random.ts';
import { err, ok } from '../core/result.ts';
import { contains } from '../games/gomoku/board.ts';
import { PASS, parsePoint } from '../games/gomoku/notation.ts';
import type { Position } from '../games/gomoku/position.ts';
import type { Rule } from '../games/gomoku/rules.ts';
import type { Analysis, Engine, EngineOptions, Line, SearchLimits } from './api.ts';
import { chooseBalanced } from './balance.ts';
import { Budget } from './budget.ts';
import { cellAt, EMPTY, formatCell, NO_CELL } from './cells.ts';
import { FastBoard } from './fast-board.ts';
import { isForbidden } from './fouls.ts';
import { LEVELS, usesNetwork } from './levels.ts';
import { expectedLine } from './line.ts';
import type { CreateModel } from './model.ts';
import { PatternModel } from './pattern-model/pattern-model.ts';
import { chooseAtRoot, MAX_DEPTH, type RootOptions } from './root.ts';
import { type Choice, legalMoves, type ScoredLine } from './root-moves.ts';
import { PROVEN } from './scores.ts';
import { Search } from './search.ts';
import { GOALS, seekGoal } from './solver/goals.ts';
import { Table } from './table.ts';

/** The rules that the search implements. Add one only when its patterns and fouls are handled. */
const KNOWN_RULES: readonly Rule[] = ['freestyle', 'standard', 'renju'];

export const MIN_TABLE_BYTES = 2 ** 16;
export const MAX_TABLE_BYTES = 2 ** 30;
export const DEFAULT_TABLE_BYTES = 2 ** 24;

const createPatternModel: CreateModel = (rule, size) => new PatternModel(new FastBoard(rule, size));

/** Without a network, the pattern model plays at every level. */
export function engineWith(options: EngineOptions, network?: CreateModel): Engine {
  const { now, tableBytes = DEFAULT_TABLE_BYTES } = options;
  if (!(tableBytes >= MIN_TABLE_BYTES && tableBytes <= MAX_TABLE_BYTES)) {
    throw new RangeError(`tableBytes must be from ${MIN_TABLE_BYTES} to ${MAX_TABLE_BYTES}`);
  }
  const table = new Table(tableBytes);
  const budget = new Budget(now);
  const searches = new Map<CreateModel, Search>();

  function load(
    { rule, board, toMove, moves }: Position,
    createModel = createPatternModel,
  ): Search {
    let search = searches.get(createModel);
    if (search?.board.rule !== rule || search.board.size !== board.size) {
      search = new Search(createModel(rule, board.size), table, budget);
      searches.set(createModel, search);
    }
    search.board.load(board, toMove, moves);
    return search;
  }

  return {
    search(position, limits) {
      if (position.ending) return err('gameOver');
      if (!KNOWN_RULES.includes(position.rule)) return err('unknownRule');
      const excluded = cellsOf(limits.exclude ?? [], position);
      if (!excluded || !areValid(limits)) return err('badLimit');
      budget.start(limits);
      const search = load(position, network);
      if (excluded.size > 0 && legalMoves(search, excluded).length === 0) return err('badLimit');
      const { depth = MAX_DEPTH, lines = 1, hurry = false, goal, onDepth } = limits;
      const report = (choice: Choice): Analysis => analysisOf(search, choice, limits.lines);
      const root: RootOptions = {
        depth: Math.min(depth, MAX_DEPTH),
        lines,
        excluded,
        hurries: hurry,
        onDepth: onDepth && ((choice) => onDepth(report(choice))),
      };
      if (!goal) return ok(report((limits.balance ? chooseBalanced : chooseAtRoot)(search, root)));
      const found = report(seekGoal(search, { goal, lines, excluded }));
      return ok(found.lines && !found.win ? { ...found, lines: [] } : found);
    },

    chooseMove(position, { level, seed, shouldStop, onDepth }) {
      if (position.ending) return err('gameOver');
      if (!KNOWN_RULES.includes(position.rule)) return err('unknownRule');
      const settings = LEVELS[level - 1];
      if (!settings) return err('badLevel');
      budget.start({ nodes: settings.nodes, timeMs: settings.timeMs, shouldStop });
      const search = load(position, usesNetwork(level) ? network : undefined);
      table.clear();
      const random = randomFor(search.board, seed);
      const root: RootOptions = {
        depth: MAX_DEPTH,
        lines: 1,
        excluded: new Set(),
        hurries: true,
        noise: { points: settings.noise, random },
      };
      const careless = random() < settings.lapses ? chooseCarelessly(search, root) : undefined;
      if (careless) return ok(careless);
      const report = onDepth && ((choice: Choice) => onDepth(analysisOf(search, choice)));
      return ok(analysisOf(search, chooseAtRoot(search, { ...root, onDepth: report })));
    },

    clear: () => table.clear(),
  };
}

function areValid({
  nodes = 0,
  timeMs = 0,
  depth = 0,
  lines = 1,
  goal,
  balance,
}: SearchLimits): boolean {
  const hasOneAim = goal === undefined || (isOneOf(GOALS, goal) && !balance);
  return (
    nodes >= 0 && timeMs >= 0 && depth >= 0 && Number.isInteger(lines) && lines > 0 && hasOneAim
  );
}

/** Nothing if one of the moves is not a point of the board. */
function cellsOf(moves: readonly string[], { board }: Position): Set<number> | undefined {
  const cells = new Set<number>();
  for (const move of moves) {
    const point = parsePoint(move);
    if (!point.ok || !contains(board, point.value)) return undefined;
    cells.add(cellAt(point.value.column, point.value.row));
  }
  return cells;
}

function randomFor(board: FastBoard, seed: number): Random {
  return seededRandom(seed ^ board.highHash);
}

/** The move as if the opponent's last stone were not there, unless that stone rules it out. */
function chooseCarelessly(search: Search, options: RootOptions): Analysis | undefined {
  const { board, budget } = search;
  const unseen = board.recent(1);
  if (board.stoneCount < 2 || board.stones[unseen] === board.toMove) return undefined;
  board.lift();
  const { lines, depth } = chooseAtRoot(search, options);
  const cell = lines[0]!.line[0]!;
  board.place(unseen, board.toMove ^ 1);
  if (board.stones[cell] !== EMPTY || isForbidden(board, cell)) return undefined;
  // What was proven without that stone proves nothing.
  const score = search.model.estimate();
  const move = formatCell(cell);
  return { move, score, win: false, line: [move], depth, nodes: budget.nodes };
}

function analysisOf(
  search: Search,
  { lines, depth, isExhausted }: Choice,
  asked?: number,
): Analysis {
  const all = search.budget.forFree(() => lines.map((line) => lineOf(search, line)));
  return {
    ...all[0]!,
    depth,
    nodes: search.budget.nodes,
    ...(asked === undefined ? {} : { lines: all }),
    ...(isExhausted === undefined ? {} : { exhausted: isExhausted }),
  };
}

function lineOf(search: Search, { line: start, score }: ScoredLine): Line {
  const win = score >= PROVEN;
  const line = start[0] === NO_CELL ? [PASS] : expectedLine(search, start, win).map(formatCell);
  return { move: line[0]!, score, win, line };
}
