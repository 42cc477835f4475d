import { at } from '../core/list.ts';
import type { Analysis } from '../engine/index.ts';
import { isProven } from '../engine/scores.ts';
import { type Colour, opponent } from '../games/gomoku/board.ts';
import { PASS } from '../games/gomoku/notation.ts';
import { type Position, play } from '../games/gomoku/position.ts';
import {
  type Analyse,
  chanceOf,
  isProvenLoss,
  movesToFive,
  scoreBefore,
  scoreOfEnding,
} from './analyse.ts';
import { type Cause, explainLoss, explainWin, type Win } from './explain.ts';

/**
 * Every position gets a quick search, and those that the findings rest on get a deep one. Only a
 * slow host reaches the time limits, which keep a review of sixty moves within ten seconds.
 */
const QUICK_SEARCH = { nodes: 20_000, timeMs: 90 };
const DEEP_SEARCH = { nodes: 150_000, timeMs: 600 };
const MAX_DEEP_SEARCHES = 6;
/** The share of the progress bar that is left for the deep searches. */
const DEEP_SHARE = 0.3;
/** Without a proof, a game counts as lost once the chance stays below this. */
const HOPELESS = 0.2;
/** A move is blamed for an unproven loss only if it gave away this much. */
const CLEAR_DROP = 0.2;

export interface Advantage {
  /** The chance goes from 0 to 1. */
  readonly blackChance: number;
  /** The result with best play, where it is proven. Otherwise `blackChance` is an estimate. */
  readonly proven: Colour | 'draw' | null;
}

export interface PlayedMove {
  /** Moves count from 1. The position before this one is `positions[number - 1]`. */
  readonly number: number;
  readonly colour: Colour;
  readonly move: string;
}

export interface ReviewedMove extends PlayedMove, Advantage {}

export interface Mistake extends PlayedMove {
  /** Whether the opponent has a proven win after it. That `better` holds is only an estimate. */
  readonly isProven: boolean;
  readonly better: string;
  /** The mover's chance with `better`. It is 1 only for a proven win. */
  readonly betterChance: number;
  /** The opponent's expected play after the move. */
  readonly refutation: readonly string[];
  /** How the opponent wins, if that is proven and the move did not itself end the game. */
  readonly win?: Win;
  readonly cause?: Cause;
}

/** A move that passed up a proven win. */
export interface MissedWin extends PlayedMove {
  readonly line: readonly string[];
  /** The win takes at most this many of the winner's moves, the five included. */
  readonly length: number;
  readonly win?: Win;
  /** Whether the move played is proven not to win. Otherwise no win was found after it. */
  readonly isProven: boolean;
}

/** What the engine found in one game, as plain JSON. */
export interface Review {
  readonly start: Advantage;
  /** Each move comes with the advantage after it. */
  readonly moves: readonly ReviewedMove[];
  /** It is `null` if nobody ends up lost, or no one move is to blame. */
  readonly losingMove: Mistake | null;
  /** The move that threw most of the chance away, if that came before the losing move. */
  readonly earlierMistake: Mistake | null;
  /** What would be the losing move, but for the stated result: its player did not lose. */
  readonly unpunishedMistake: Mistake | null;
  readonly missedWins: readonly MissedWin[];
}

export interface ReviewOptions {
  /** `share` rises from 0 to 1. */
  readonly onProgress?: (share: number) => void;
  /** It is asked before each search. */
  readonly isCancelled?: () => boolean;
  /** Multiplies the time limits, to give a slow host a full review. The default is 1. */
  readonly patience?: number;
  /** The result that the record states, which no finding contradicts. */
  readonly result?: Colour | 'draw' | null;
}

/** The score and the expected line, for the player to move. */
type Evaluation = Pick<Analysis, 'score' | 'line'>;

/** A position, with what its own search found. */
interface SearchedPosition {
  readonly position: Position;
  found: Evaluation;
}

/**
 * Takes the first position and the one after each move, of which only the last may be finished.
 * Gives `null` if it was cancelled.
 */
export async function reviewGame(
  positions: readonly Position[],
  analyse: Analyse,
  { onProgress, isCancelled, patience = 1, result }: ReviewOptions = {},
): Promise<Review | null> {
  const search = (position: Position, { nodes, timeMs }: typeof QUICK_SEARCH) =>
    analyse(position, { nodes, timeMs: timeMs * patience });
  const searched: SearchedPosition[] = [];
  // The search starts at the end, because the engine remembers proofs, which shorten earlier ones.
  for (const position of positions.slice().reverse()) {
    if (isCancelled?.()) return null;
    const found = position.ending
      ? { score: 0 - scoreOfEnding(position), line: [] }
      : await search(position, QUICK_SEARCH);
    searched.unshift({ position, found });
    onProgress?.(((1 - DEEP_SHARE) * searched.length) / positions.length);
  }

  const checked = new Set<SearchedPosition>();
  for (;;) {
    const review = reviewOf(searched);
    const unchecked = positionsToCheck(review)
      .map((index) => at(searched, index))
      .find((each) => !checked.has(each) && !isProven(each.found.score) && !each.position.ending);
    if (!unchecked || checked.size === MAX_DEEP_SEARCHES) {
      onProgress?.(1);
      return withResult(review, result);
    }
    if (isCancelled?.()) return null;
    unchecked.found = await search(unchecked.position, DEEP_SEARCH);
    checked.add(unchecked);
    onProgress?.(1 - DEEP_SHARE * (1 - checked.size / (MAX_DEEP_SEARCHES + 1)));
  }
}

/** A player who stood lost may still win or draw, by resignation, on time or by agreement. */
function withResult(review: Review, result: ReviewOptions['result']): Review {
  const { losingMove } = review;
  if (!losingMove || !result || result === opponent(losingMove.colour)) return review;
  return { ...review, losingMove: null, earlierMistake: null, unpunishedMistake: losingMove };
}

/** The positions where a deeper search could overturn a finding. */
function positionsToCheck({ losingMove, missedWins }: Review): number[] {
  const aroundLoss = losingMove ? [losingMove.number - 1, losingMove.number] : [];
  return [...aroundLoss, ...missedWins.map(({ number }) => number)];
}

function reviewOf(searched: readonly SearchedPosition[]): Review {
  const evaluations = evaluationsOf(searched);
  const advantageAt = (index: number) =>
    advantageOf(at(searched, index).position, at(evaluations, index));
  const turns = searched.slice(1).map(({ position }, index): Turn => {
    const colour = at(searched, index).position.toMove;
    const played = { number: index + 1, colour, move: lastMove(position) };
    const next = at(evaluations, index + 1);
    // In a record, the same colour may move twice.
    const score = position.toMove === colour ? next.score : scoreBefore(next.score);
    const after = { score, line: next.line };
    const positions = [at(searched, index).position, position] as const;
    return { played, positions, best: at(evaluations, index), after };
  });
  return {
    start: advantageAt(0),
    moves: turns.map(({ played }) => ({ ...played, ...advantageAt(played.number) })),
    ...blameOf(turns, advantageAt(turns.length)),
    unpunishedMistake: null,
    missedWins: missedWinsOf(turns),
  };
}

/** Carries proofs back through the game: a legal move to a lost position is itself a proven win. */
function evaluationsOf(searched: readonly SearchedPosition[]): Evaluation[] {
  const evaluations = searched.map(({ found }) => found);
  for (let index = searched.length - 2; index >= 0; index--) {
    const [{ position }, next] = [at(searched, index), at(searched, index + 1).position];
    const { score, line } = at(evaluations, index + 1);
    const move = lastMove(next);
    const wins = isProvenLoss(score) && next.toMove !== position.toMove && play(position, move).ok;
    if (wins && !isProven(at(evaluations, index).score)) {
      evaluations[index] = { score: scoreBefore(score), line: [move, ...line] };
    }
  }
  return evaluations;
}

function advantageOf({ toMove, ending }: Position, { score }: Evaluation): Advantage {
  const blackScore = toMove === 'black' ? score : -score;
  const winner = blackScore > 0 ? 'black' : 'white';
  return { blackChance: chanceOf(blackScore), proven: isProven(score) ? winner : ending && 'draw' };
}

/** One move, with the best score before it and the score after it. Both are for the mover. */
interface Turn {
  readonly played: PlayedMove;
  readonly positions: readonly [before: Position, after: Position];
  readonly best: Evaluation;
  readonly after: Evaluation;
}

/** The move after which the loss is proven, or failing that, the one that gave most away. */
function blameOf(
  turns: readonly Turn[],
  { blackChance }: Advantage,
): Pick<Review, 'losingMove' | 'earlierMistake'> {
  const choices =
    Math.min(blackChance, 1 - blackChance) < HOPELESS
      ? lastChoices(turns, blackChance < 0.5 ? 'black' : 'white')
      : [];
  const drop = ({ best, after }: Turn) => chanceOf(best.score) - chanceOf(after.score);
  const fatal = choices.find(({ after }) => isProvenLoss(after.score));
  const [worst] = choices
    .filter((turn) => drop(turn) >= CLEAR_DROP)
    .sort((a, b) => drop(b) - drop(a));
  const losing = fatal ?? worst;
  const isEarlier = fatal && worst && worst.played.number < fatal.played.number;
  return {
    losingMove: losing ? mistakeOf(losing) : null,
    earlierMistake: isEarlier ? mistakeOf(worst) : null,
  };
}

/** Lists the loser's moves that the engine disagrees with, back to the last fair chance. */
function lastChoices(turns: readonly Turn[], loser: Colour): Turn[] {
  const own = turns.filter(({ played }) => played.colour === loser).reverse();
  const lastHope = own.findIndex(({ best }) => chanceOf(best.score) >= HOPELESS);
  return own
    .slice(0, lastHope < 0 ? own.length : lastHope + 1)
    .filter(({ played, best }) => best.line[0] !== played.move && !isProvenLoss(best.score));
}

function mistakeOf({ played, positions, best, after }: Turn): Mistake {
  const [before, next] = positions;
  const isExplained = isProvenLoss(after.score) && next.toMove !== before.toMove;
  // The opponent's win is one ply nearer than the mover's loss.
  const win =
    isExplained && !next.ending ? explainWin(next, after.line, 1 - after.score) : undefined;
  return {
    ...played,
    isProven: isProvenLoss(after.score),
    better: at(best.line, 0),
    betterChance: chanceOf(best.score),
    refutation: after.line,
    win,
    cause: isExplained ? explainLoss(before, next, after.line) : undefined,
  };
}

function missedWinsOf(turns: readonly Turn[]): MissedWin[] {
  const isWin = ({ score }: Evaluation) => score > 0 && isProven(score);
  return turns
    .filter(
      ({ played, best, after }) => isWin(best) && !isWin(after) && best.line[0] !== played.move,
    )
    .map(({ played, positions, best, after }) => ({
      ...played,
      win: explainWin(positions[0], best.line, best.score),
      line: best.line,
      length: movesToFive(best.score),
      isProven: isProvenLoss(after.score),
    }));
}

function lastMove({ moves }: Position): string {
  return moves[moves.length - 1] ?? PASS;
}
