import { NO_CELL } from '../cells.ts';
import { MAKES_FIVE } from '../patterns.ts';
import { type Choice, legalMoves, type ScoredLine } from '../root-moves.ts';
import { WIN } from '../scores.ts';
import type { Search } from '../search.ts';
import { MAX_STONES } from '../side.ts';
import { ThreatSolver } from './threat-solver.ts';

/** A win by continuous fours; or by continuous threats, each of which would win by fours after a pass. */
export type Goal = 'vcf' | 'vct';
export const GOALS: readonly Goal[] = ['vcf', 'vct'];

/** What may go into finding a shorter win by fours, and into fours before threats are tried. */
const FOURS_NODES = 20_000;
const MAX_POSITIONS = 400_000;

export interface GoalOptions {
  readonly goal: Goal;
  readonly lines: number;
  readonly excluded: ReadonlySet<number>;
}

/** Finds wins of one kind, each with a different first move. With none, it gives the likeliest move. */
export function seekGoal(search: Search, { goal, lines, excluded }: GoalOptions): Choice {
  search.start();
  let cells = legalMoves(search, excluded).map(({ cell }) => cell);
  const likeliest = { line: [cells[0] ?? NO_CELL], score: search.model.estimate() };
  const wins: ScoredLine[] = [];
  let isExhausted = false;
  while (wins.length < lines && !isExhausted && !search.budget.isSpent) {
    const found = winAtOnce(search, cells) ?? (goal === 'vcf' ? byFours : byThreats)(search, cells);
    if (found === 'unknown') break;
    if (found === 'none') isExhausted = true;
    else {
      wins.push(found);
      cells = cells.filter((cell) => cell !== found.line[0]);
    }
  }
  wins.sort((a, b) => b.score - a.score);
  return { lines: wins.length > 0 ? wins : [likeliest], depth: 0, isExhausted };
}

type Outcome = ScoredLine | 'none' | 'unknown';

/** With a five to make, only the fives count as wins: any other move would just put one off. */
function winAtOnce({ board: { us } }: Search, cells: readonly number[]): Outcome | undefined {
  if (us.fives === 0) return undefined;
  const five = cells.find((cell) => us.threatsAt(cell) & MAKES_FIVE);
  return five ? { line: [five], score: WIN - 1 } : 'none';
}

function byFours(search: Search, cells: readonly number[], nodes = Infinity): Outcome {
  const { foursSolver } = search;
  let line = foursSolver.findLine(MAX_STONES, nodes, cells);
  if (!line) return foursSolver.wasCutShort ? 'unknown' : 'none';
  for (let shorter: number[] | undefined = line; shorter; ) {
    line = shorter;
    shorter = foursSolver.findLine(line.length >> 1, FOURS_NODES, cells);
  }
  return { line, score: WIN - line.length - 2 };
}

function byThreats(search: Search, cells: readonly number[]): Outcome {
  const quick = byFours(search, cells, FOURS_NODES);
  if (typeof quick !== 'string') return quick;
  const solver = new ThreatSolver(search, cells, MAX_POSITIONS);
  return solver.run(Infinity) ?? (solver.isRefuted && !search.budget.isSpent ? 'none' : 'unknown');
}
