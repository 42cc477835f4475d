import { at } from '../core/list.ts';
import { type Random, shuffled } from '../core/random.ts';
import { unwrap } from '../core/result.ts';
import type { Analysis, Engine, SearchLimits } from '../engine/index.ts';
import { type Board, isEmpty, opponent, pointsOf } from '../games/gomoku/board.ts';
import { formatPoint } from '../games/gomoku/notation.ts';
import type { OpeningTask } from '../games/gomoku/opening.ts';
import { type Position, play } from '../games/gomoku/position.ts';
import { symmetriesOf } from '../games/gomoku/symmetry.ts';

const ONE_MOVE = { nodes: 30_000, timeMs: 800 };
const MANY_MOVES = { nodes: 100_000, timeMs: 2_000 };
/** Ten offers come one after another, so each gets less. */
const ONE_OFFER = { nodes: 15_000, timeMs: 300 };
/** Within this much of even, neither colour is worth taking. */
export const EVEN_SCORE = 30;
/** For variety, a fair stone is picked from half of the points, but from at least so many. */
const MIN_FAIR_POINTS = 12;
/** For each step of this much in Black's favour, one more fifth move is asked for. */
const SCORE_PER_OFFER = 100;

/** The computer's answer to what an opening rule asks. */
export function openingChoice(
  engine: Engine,
  position: Position,
  task: OpeningTask,
  random: Random,
): string {
  const { moves } = task;
  engine.clear();
  switch (task.kind) {
    case 'colour':
      return colourOrDetour(engine, position, moves);
    case 'count': {
      const { score } = unwrap(engine.search(position, ONE_MOVE));
      const steps = Math.round((position.toMove === 'black' ? score : -score) / SCORE_PER_OFFER);
      return at(moves, Math.max(0, Math.min(steps, moves.length - 1)));
    }
    case 'offer':
      return searchAmong(engine, position, moves, ONE_OFFER).move;
    case 'pick':
      return worstOf(engine, position, moves);
    case 'stone': {
      if (!task.invitesSwap) return searchAmong(engine, position, moves, ONE_MOVE).move;
      // An opponent who picks the colour would take any advantage, so none is left to take.
      const some = shuffled(moves, random).slice(0, Math.max(MIN_FAIR_POINTS, moves.length >> 1));
      return searchAmong(engine, position, some, { ...MANY_MOVES, balance: true }).move;
    }
  }
}

function colourOrDetour(engine: Engine, position: Position, choices: readonly string[]): string {
  // Without the offers, a fifth move and a swap follow, and leave the game even.
  if (choices.includes('tenOffers') && tenthBestScore(engine, position) > 0) return 'tenOffers';
  const { score } = unwrap(engine.search(position, ONE_MOVE));
  // An even opening is likely to be a prepared one, and two more stones take the opponent out of it.
  if (choices.includes('twoMore') && Math.abs(score) < EVEN_SCORE) return 'twoMore';
  return score >= 0 ? position.toMove : opponent(position.toMove);
}

/** White will keep the worst of the offers, and no two may be mirror images. */
function tenthBestScore(engine: Engine, position: Position): number {
  const limits = { ...MANY_MOVES, lines: 10 };
  const { lines = [] } = searchAmong(engine, position, unlikePoints(position.board), limits);
  return at(lines, lines.length - 1).score;
}

/** One of each set of empty points that the board's symmetries make alike. */
function unlikePoints(board: Board): string[] {
  const symmetries = symmetriesOf(board);
  return pointsOf(board)
    .filter((point) => isEmpty(board, point))
    .filter((point) => symmetries.every((moved) => formatPoint(moved(point)) >= formatPoint(point)))
    .map(formatPoint);
}

/** The offer that leaves the other player best off. */
function worstOf(engine: Engine, position: Position, offers: readonly string[]): string {
  const limits = { ...ONE_MOVE, timeMs: MANY_MOVES.timeMs / offers.length };
  return offers
    .map((offer) => ({ offer, ...unwrap(engine.search(unwrap(play(position, offer)), limits)) }))
    .reduce((worst, each) => (each.score > worst.score ? each : worst)).offer;
}

function searchAmong(
  engine: Engine,
  position: Position,
  points: readonly string[],
  limits: SearchLimits,
): Analysis {
  const exclude = pointsOf(position.board)
    .map(formatPoint)
    .filter((point) => !points.includes(point));
  return unwrap(engine.search(position, { ...limits, exclude }));
}
