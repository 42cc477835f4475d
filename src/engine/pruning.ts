import { MAKES_FOUR, MAKES_THREE } from './patterns.ts';

// How the search spends its depth. Depths are in plies, margins in points of score, and ratings in
// logarithms of odds. The numbers were set by self-play matches, for each model apart.

export const PATTERN_PRUNING = {
  futilityPerPly: 155,
  futilityRelief: 25,
  futilityReliefIfImproving: 90,
  razorBase: 80,
  razorPerPly: 70,
  razorDepth: 2.5,
  /** What each new position may spend on looking for a win by fours. */
  foursNodes: 30,
  // How many moves are searched, and how far below the best they may be rated.
  movesBase: 2.8,
  movesPerPly: 1.2,
  movesPerPlyIfImproving: 1.8,
  shortfallBase: 1.8,
  shortfallPerPly: 0.7,
  // Forcing play leaves few replies, so it costs less than a whole ply.
  fourCost: 0.7,
  threeCost: 0.65,
  defenceCost: 0.6,
  reductionForLateness: 0.55,
  reductionForShortfall: 0.52,
  reductionIfCutExpected: 1.05,
  reductionIfWorsening: 0.4,
  reliefIfPrincipal: 0.55,
  reliefIfThreatened: 0.45,
  /** A smaller reduction saves less than searching again costs. */
  minReduction: 0.5,
  // A move overlooked at the root is lost for good, so the root reduces less.
  rootScale: 0.8,
  rootRelief: 0.55,
  unguidedReduction: 0.6,
  singularDepth: 6,
  singularMarginPerPly: 6,
  /** How much of an estimate is carried over from the ply before, which steadies it. */
  smoothing: 0.25,
  historyBonus: 1.7,
  historyPenalty: 0.7,
  counterMoveBonus: 0.5,
};

export type Pruning = Readonly<typeof PATTERN_PRUNING>;

/** From `npm run engine -- tune`. */
export const NETWORK_PRUNING: Pruning = {
  futilityPerPly: 186,
  futilityRelief: 40,
  futilityReliefIfImproving: 105,
  razorBase: 77,
  razorPerPly: 91,
  razorDepth: 2,
  foursNodes: 16,
  movesBase: 2.1,
  movesPerPly: 1,
  movesPerPlyIfImproving: 1.55,
  shortfallBase: 0.78,
  shortfallPerPly: 1.03,
  fourCost: 0.39,
  threeCost: 0.29,
  defenceCost: 0.6,
  reductionForLateness: 0.23,
  reductionForShortfall: 0.7,
  reductionIfCutExpected: 1.4,
  reductionIfWorsening: 0.41,
  reliefIfPrincipal: 0.21,
  reliefIfThreatened: 0.42,
  minReduction: 0.32,
  rootScale: 0.75,
  rootRelief: 0.74,
  unguidedReduction: 0.53,
  singularDepth: 7.6,
  singularMarginPerPly: 5.4,
  smoothing: 0.32,
  historyBonus: 1.8,
  historyPenalty: 0.88,
  counterMoveBonus: 0.56,
};

/** A lead that so much depth is unlikely to overturn. */
export function futilityMargin(pruning: Pruning, depth: number, isImproving: boolean): number {
  const relief = isImproving ? pruning.futilityReliefIfImproving : pruning.futilityRelief;
  return Math.max(0, pruning.futilityPerPly * depth - relief);
}

/** A deficit that only a win by fours is likely to make up. */
export function razorMargin(pruning: Pruning, depth: number): number {
  return depth < pruning.razorDepth ? pruning.razorBase + pruning.razorPerPly * depth : Infinity;
}

/** Whether a move comes too late in the order, or is rated too far below the best, to search. */
export function isTooLate(
  pruning: Pruning,
  depth: number,
  number: number,
  shortfall: number,
  isImproving: boolean,
): boolean {
  const perPly = isImproving ? pruning.movesPerPlyIfImproving : pruning.movesPerPly;
  return (
    number > pruning.movesBase + perPly * depth * (1 + depth / 8) ||
    shortfall > pruning.shortfallBase + pruning.shortfallPerPly * depth
  );
}

const LOGS = Float64Array.from({ length: 512 }, (_, n) => Math.log(Math.max(1, n)));

/** The plies to take off a move for its place in the order and its shortfall in rating. */
export function lateMoveReduction(
  pruning: Pruning,
  depth: number,
  number: number,
  shortfall: number,
): number {
  return (
    pruning.reductionForLateness * LOGS[(depth + 1) | 0]! * LOGS[number]! +
    pruning.reductionForShortfall * shortfall
  );
}

/** More where a cutoff is expected or things are getting worse; less on the main line and in defence. */
export function reductionForNode(
  pruning: Pruning,
  isPrincipal: boolean,
  expectsCut: boolean,
  isImproving: boolean,
  isThreatened: boolean,
): number {
  return (
    (expectsCut ? pruning.reductionIfCutExpected : 0) +
    (isImproving ? 0 : pruning.reductionIfWorsening) -
    (isPrincipal ? pruning.reliefIfPrincipal : 0) -
    (isThreatened ? pruning.reliefIfThreatened : 0)
  );
}

/** The plies that a move with these threats takes off the depth. */
export function costOf(pruning: Pruning, threats: number, isThreatened: boolean): number {
  if (threats & MAKES_FOUR) return pruning.fourCost;
  if (isThreatened) return pruning.defenceCost;
  return threats & MAKES_THREE ? pruning.threeCost : 1;
}

/** How far all other moves must fall short for one to be singular. */
export function singularMargin(pruning: Pruning, depth: number): number {
  return Math.floor(pruning.singularMarginPerPly * depth);
}

/** With no stored move to try first, a shallower search finds one more cheaply. */
export function unguidedDepth(pruning: Pruning, depth: number): number {
  return depth > 3 ? depth - pruning.unguidedReduction : depth;
}
