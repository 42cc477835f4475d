// Makes a puzzle of a coach's problem, or says why it is none.
import type { Analyse } from '../analysis/analyse.ts';
import { ask } from '../analysis/questions.ts';
import { shortestWin } from '../analysis/shortest-win.ts';
import { isProven } from '../engine/scores.ts';
import type { Flaw, Problem, Task } from '../formats/problems/problem.ts';
import { parseStones } from '../formats/problems/stones.ts';
import { opponent, pointsOf, stoneAt } from '../games/gomoku/board.ts';
import { type Position, winningLines } from '../games/gomoku/position.ts';
import { threatsOf } from '../games/gomoku/threats.ts';
import { winPuzzle } from './classify.ts';
import { forbiddenIn, formatPuzzle, newPuzzle, type Puzzle, positionAfter } from './puzzle.ts';

/** For each search at first, which takes about a second. Each further effort gets six times as many. */
const FIRST_NODES = 300_000;
export const MAX_EFFORT = 2;
/** The engine stops at its first proof, so a short win is looked for exhaustively. */
const SHORT_WIN = { maxLength: 4, nodes: 3_000 };

/** Gives the problem with its puzzle or its flaw. */
export async function checkProblem(problem: Problem, analyse: Analyse): Promise<Problem> {
  const position = parseStones(problem.stones);
  const nodes = FIRST_NODES * 6 ** Math.min(problem.effort ?? 0, MAX_EFFORT);
  const found = position ? await prove(position, problem.task, analyse, nodes) : 'badStones';
  return typeof found === 'string'
    ? { ...problem, flaw: found }
    : { ...problem, puzzle: formatPuzzle(found) };
}

async function prove(
  position: Position,
  task: Task,
  analyse: Analyse,
  nodes: number,
): Promise<Puzzle | Flaw> {
  if (isFinished(position)) return 'gameOver';
  if (task === 'fouls') {
    const forBlack = { ...position, toMove: 'black' } as const;
    const points = forbiddenIn(forBlack);
    return points.length > 0 ? newPuzzle('foul', forBlack, points) : 'noFouls';
  }
  if (task === 'defend') return proveDefence(position, analyse, nodes);
  const win = await findWin(position, task, analyse, nodes);
  if (win) return winPuzzle(position, await toTheFive(position, win, analyse, nodes));
  // Under a less visible threat, the problem is more likely a win that is too deep to find.
  const isThreatened = task === 'any' && threatsOf(position, opponent(position.toMove)).length > 0;
  const defence = isThreatened && (await proveDefence(position, analyse, nodes));
  return defence && typeof defence !== 'string' ? defence : 'unproven';
}

/** Where no task is stated, a win by fours is taken to be meant, even if another is shorter. */
async function findWin(
  position: Position,
  task: Task,
  analyse: Analyse,
  nodes: number,
): Promise<readonly string[] | undefined> {
  const fours = await analyse(position, { goal: 'vcf', nodes });
  if (task === 'fours' || (task === 'any' && fours.win)) return fours.win ? fours.line : undefined;
  const short = shortestWin(position, 'vct', SHORT_WIN);
  if (Array.isArray(short)) return short;
  // The solver finds deeper wins, and the full search shorter ones.
  const found = [
    fours,
    await analyse(position, { nodes }),
    await analyse(position, { goal: 'vct', nodes }),
  ];
  return found.filter(({ win }) => win).sort((one, other) => other.score - one.score)[0]?.line;
}

/** The engine's line may stop where it no longer remembers its proof. */
async function toTheFive(
  start: Position,
  line: readonly string[],
  analyse: Analyse,
  nodes: number,
): Promise<readonly string[]> {
  const end = positionAfter(start, line);
  if (!end) return line.slice(0, 1);
  const rest = end.ending ? undefined : await analyse(end, { nodes });
  const longer = rest && isProven(rest.score) ? [...line, ...rest.line] : undefined;
  return longer && positionAfter(start, longer) ? toTheFive(start, longer, analyse, nodes) : line;
}

async function proveDefence(
  position: Position,
  analyse: Analyse,
  nodes: number,
): Promise<Puzzle | Flaw> {
  const answer = await ask('defence', position, analyse, nodes);
  const { verdict, win, defences = [], undecided = [], delays = [] } = answer;
  if (defences.length === 0)
    return verdict === 'unknown' ? 'unproven' : win ? 'noDefence' : 'noThreat';
  const isOnly = defences.length + undecided.length + delays.length === 1;
  const kind = !isOnly ? 'hold' : win?.length === 1 ? 'block' : 'defence';
  return newPuzzle(kind, position, defences.slice(0, 1));
}

function isFinished({ board, rule }: Position): boolean {
  const hasWon = pointsOf(board).some((point) => {
    const colour = stoneAt(board, point);
    return colour && winningLines(board, point, colour, rule).length > 0;
  });
  return hasWon || !board.stones.includes(null);
}
