import type { ScoredLine } from '../root-moves.ts';
import type { Search } from '../search.ts';
import { ThreatSolver } from './threat-solver.ts';

/** A short search is left alone, since it finds short wins, and finds the shortest. */
const FIRST_NODES = 3_000;
/** Any search may run on a phone. */
const MAX_POSITIONS = 80_000;

/** The solver's nodes for each of the search's, which go up with the search's hope of a win. */
function shareAt(score: number): number {
  return score > 300 ? 5 : score > 50 ? 2 : score > -150 ? 0.3 : 0;
}

/** Gives the threat solver a turn between the depths of a search. */
export class WinFinder {
  private solver: ThreatSolver | undefined;
  private lastNodes = 0;

  constructor(private readonly search: Search) {}

  catchUp(firstMoves: readonly number[], score: number): ScoredLine | undefined {
    const { search } = this;
    const { budget } = search;
    const nodes = shareAt(score) * (budget.nodes - this.lastNodes);
    if (budget.nodes < FIRST_NODES || search.board.us.fives > 0) return undefined;
    this.solver ??= new ThreatSolver(search, firstMoves, MAX_POSITIONS);
    const win = this.solver.run(nodes);
    this.lastNodes = budget.nodes;
    return win;
  }
}
