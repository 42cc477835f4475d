// How the search spends its depth. The numbers were set by self-play matches.

/** A lead that so much depth is unlikely to overturn. */
export function futilityMargin(depth: number, isImproving: boolean): number {
  return Math.max(0, 155 * depth - (isImproving ? 90 : 25));
}

/** A deficit that only a win by fours is likely to make up. */
export function razorMargin(depth: number): number {
  return depth < 2.5 ? 80 + 70 * depth : Infinity;
}

/** Whether a move comes too late in the order, or is rated too far below the best, to search. */
export function isTooLate(
  depth: number,
  number: number,
  shortfall: number,
  isImproving: boolean,
): boolean {
  const moves = 2.8 + (isImproving ? 1.8 : 1.2) * depth * (1 + depth / 8);
  return number > moves || shortfall > 1.8 + 0.7 * depth;
}

// Forcing play leaves few replies, so it costs less than a whole ply.
export const FOUR_COST = 0.7;
export const THREE_COST = 0.65;
export const DEFENCE_COST = 0.6;

const LOGS = Float64Array.from({ length: 512 }, (_, n) => Math.log(Math.max(1, n)));

/** The plies to take off a move for its place in the order and its shortfall in rating. */
export function lateMoveReduction(depth: number, number: number, shortfall: number): number {
  return 0.55 * LOGS[(depth + 1) | 0]! * LOGS[number]! + 0.52 * shortfall;
}

/** More where a cutoff is expected or things are getting worse; less on the main line and in defence. */
export function reductionForNode(
  isPrincipal: boolean,
  expectsCut: boolean,
  isImproving: boolean,
  isThreatened: boolean,
): number {
  return (
    (expectsCut ? 1.05 : 0) +
    (isImproving ? 0 : 0.4) -
    (isPrincipal ? 0.55 : 0) -
    (isThreatened ? 0.45 : 0)
  );
}

export const SINGULAR_DEPTH = 6;

/** How far all other moves must fall short for one to be singular. */
export function singularMargin(depth: number): number {
  return Math.floor(6 * depth);
}

/** With no stored move to try first, a shallower search finds one more cheaply. */
export function unguidedDepth(depth: number): number {
  return depth > 3 ? depth - 0.6 : depth;
}
