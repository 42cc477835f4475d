// Scores are for the player to move. A proven win is `WIN` less the plies from the root to the five.
export const WIN = 30_000;
export const PROVEN = 29_000;
export const INFINITE = 31_000;
const MAX_ESTIMATE = 5_000;

/** An estimate of this much means odds of e to 1, or about a 73% chance. */
export const POINTS_PER_LOGIT = 200;

export const MAX_PLY = 120;

/** The estimate for the logarithm of a player's odds. */
export function scoreOfLogit(logit: number): number {
  return Math.max(-MAX_ESTIMATE, Math.min(MAX_ESTIMATE, (logit * POINTS_PER_LOGIT) | 0));
}

export function isProven(score: number): boolean {
  return score >= PROVEN || score <= -PROVEN;
}

/** The opponent's view of a score. Plain `-score` can give -0, which turns V8's integers into floats. */
export function negated(score: number): number {
  return (0 - score) | 0;
}
