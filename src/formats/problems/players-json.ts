// The two kinds of JSON in which players keep problems: Kaibao's, and that of lfz084's Renju tool.
import { plainText } from '../../core/typed-text.ts';
import type { Colour } from '../../games/gomoku/board.ts';
import { splitPos } from '../../games/gomoku/notation.ts';
import { type GomokuSetup, isBoardSize, type Rule } from '../../games/gomoku/rules.ts';
import { fieldsOf, itemsOf } from '../decks/json.ts';
import { type Flaw, type Problem, type ProblemSet, type Task, tidyTitle } from './problem.ts';
import { formatStones, type Stones, setUp } from './stones.ts';

const FULL_SIZE = 15;
/** Far more than a board's stones take. */
const MAX_STONES_LENGTH = 2000;

/** The tool's modes that we can set. With none, it has the player play the position out. */
const TASKS = new Map<number, Task>([
  [32, 'fours'],
  [64, 'win'],
  [67, 'win'],
  [96, 'win'],
  [199, 'fouls'],
  [207, 'defend'],
]);
const PLAY_IT_OUT = 96;
const RULES = new Map<number, Rule>([
  [0, 'freestyle'],
  [2, 'renju'],
]);
const COLOURS = new Map<number, Colour>([
  [1, 'black'],
  [2, 'white'],
]);

/** Gives the entries of either kind of file, and `undefined` for any other JSON. */
export function entriesOf(json: unknown): readonly unknown[] | undefined {
  if (Array.isArray(json)) return json.some(Array.isArray) ? json : undefined;
  const { puzzles } = fieldsOf(json);
  return Array.isArray(puzzles) ? puzzles : undefined;
}

export function readPlayersJson(json: unknown, entries: readonly unknown[]): ProblemSet {
  if (Array.isArray(json)) return { title: '', problems: entries.map(readKaibao) };
  const { title, ...defaults } = fieldsOf(fieldsOf(json).defaultSettings);
  const problems = entries.map((entry) => readToolProblem({ ...defaults, ...fieldsOf(entry) }));
  return { title: tidyTitle(textOf(title)), problems };
}

/** Kaibao has only stones, such as `H8,1` for a black one. Its problems are Renju's. */
function readKaibao(entry: unknown): Problem {
  const stones = { black: [] as string[], white: [] as string[] };
  for (const stone of Array.isArray(entry) ? itemsOf(entry) : [entry]) {
    const [point = '', number] = plainText(textOf(stone)).split(/\s*,\s*/);
    const colour = COLOURS.get(Number(number));
    if (!colour) return flawed('', 'badStones');
    stones[colour].push(point);
  }
  return problemOf('', { rule: 'renju', size: FULL_SIZE }, stones, undefined, 'any');
}

function readToolProblem(fields: Readonly<Record<string, unknown>>): Problem {
  const title = tidyTitle(textOf(fields.title));
  const size = Number(fields.size ?? FULL_SIZE);
  const rule = RULES.get(Number(fields.rule ?? 2));
  if (!rule) return flawed(title, 'badRule');
  if (!isBoardSize(size) || size > FULL_SIZE) return flawed(title, 'badSize');
  // A small board is the top left corner of the full one, and keeps its row numbers.
  const pointsIn = (field: unknown): string[] =>
    splitPos(textOf(field).slice(0, MAX_STONES_LENGTH)).map((point) =>
      point.replace(/\d+$/, (row) => `${Number(row) - FULL_SIZE + size}`),
    );
  const inTurn = pointsIn(fields.stones);
  const stones = {
    black: [...inTurn.filter((_, ply) => ply % 2 === 0), ...pointsIn(fields.blackStones)],
    white: [...inTurn.filter((_, ply) => ply % 2 === 1), ...pointsIn(fields.whiteStones)],
  };
  const task = TASKS.get(Number(fields.mode ?? PLAY_IT_OUT));
  return problemOf(title, { rule, size }, stones, COLOURS.get(Number(fields.side)), task);
}

/** Where no side is stated, White is to move if Black has more stones. */
function problemOf(
  title: string,
  setup: GomokuSetup,
  stones: Stones,
  side: Colour | undefined,
  task: Task | undefined,
): Problem {
  const { black, white } = stones;
  if (black.length + white.length === 0) return flawed(title, 'noStones');
  const position = setUp(setup, stones, side ?? (black.length > white.length ? 'white' : 'black'));
  if (!position) return flawed(title, 'badStones');
  const problem = { title, stones: formatStones(position) };
  return task ? { ...problem, task } : { ...problem, task: 'any', flaw: 'otherTask' };
}

function flawed(title: string, flaw: Flaw): Problem {
  return { title, stones: '', task: 'any', flaw };
}

function textOf(value: unknown): string {
  return typeof value === 'string' ? value : '';
}
