import { unwrap } from '../core/result.ts';
import type { Analysis, Engine, SearchLimits } from '../engine/index.ts';
import { isProven, POINTS_PER_LOGIT, WIN } from '../engine/scores.ts';
import type { Position } from '../games/gomoku/position.ts';

export type AnalysisLimits = Pick<SearchLimits, 'nodes' | 'timeMs' | 'lines' | 'exclude' | 'goal'>;

/** A full-strength search, wherever the engine runs. It is never given a finished position. */
export type Analyse = (position: Position, limits: AnalysisLimits) => Promise<Analysis>;

/** Wraps an engine that runs on the same thread. */
export function analyseWith(engine: Engine): Analyse {
  return async (position, limits) => unwrap(engine.search(position, limits));
}

export function isProvenLoss(score: number): boolean {
  return score < 0 && isProven(score);
}

/** Counts the plies to the five in a proven score. A shorter win may exist. */
export function pliesToFive(score: number): number {
  return WIN - Math.abs(score);
}

/** Counts the winner's own moves among those plies. */
export function movesToFive(score: number): number {
  return Math.ceil(pliesToFive(score) / 2);
}

/** The score of a move, from the score of the position that it leaves to the opponent. */
export function scoreBefore(score: number): number {
  return (isProven(score) ? Math.sign(score) : 0) - score;
}

/** The score of a move that ends the game. */
export function scoreOfEnding({ ending, toMove }: Position): number {
  if (!ending?.winner) return 0;
  return ending.winner === toMove ? 1 - WIN : WIN - 1;
}

/** Turns a player's score into their chance, from 0 to 1. Only a proof reaches either end. */
export function chanceOf(score: number): number {
  if (isProven(score)) return score > 0 ? 1 : 0;
  const chance = 1 / (1 + Math.exp(-score / POINTS_PER_LOGIT));
  return Math.min(0.99, Math.max(0.01, Math.round(100 * chance) / 100));
}
