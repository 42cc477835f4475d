// A puzzle's rating, from what its solution asks of a person. No player's results went into it.
import { WindowBoard } from '../../src/analysis/window-board.ts';
import { foulsIn, type Position } from '../../src/games/gomoku/position.ts';
import type { Puzzle } from '../../src/puzzles/puzzle.ts';
import { longestThreat } from './prove.ts';

const STEP = 25;
const PER_STONE = 6;
/** A stripped puzzle has at most this many stones, and any other has more. */
const SPARSE = 14;
/** In a crowd of stones, a beginner sees nothing. */
const CROWDED = 220;
/** For each four that the solver could start with. */
const PER_FOUR = 12;
const FOULS = { overline: 650, 'double-three': 800, 'double-four': 850 };

export function estimateRating(puzzle: Puzzle): number {
  const clutter =
    PER_STONE * countStones(puzzle.position) + (isSparse(puzzle.position) ? 0 : CROWDED);
  return STEP * Math.round((ratingOfSolution(puzzle) + clutter) / STEP);
}

export function countStones({ board }: Position): number {
  return board.stones.filter(Boolean).length;
}

export function isSparse(position: Position): boolean {
  return countStones(position) <= SPARSE;
}

/** Each doubling of the moves that must be read adds the same. */
function ratingOfSolution({ kind, position, solution }: Puzzle): number {
  const doublings = (line: readonly string[]): number => Math.log2((line.length - 1) / 2);
  const choices = PER_FOUR * new WindowBoard(position).cellsMaking(4, position.toMove).length;
  switch (kind) {
    case 'five':
      return 320;
    case 'block':
      return 400;
    case 'vcf':
      return 500 + 290 * doublings(solution) + choices;
    case 'trap':
      return 850 + 260 * doublings(solution) + choices;
    case 'vct':
      return 450 + 500 * doublings(solution) + choices;
    case 'foul':
      return FOULS[foulsIn(position)[0]?.kind ?? 'overline'];
    default:
      return 700 + 350 * doublings(longestThreat(position));
  }
}
