import { at } from '../core/list.ts';
import { type Random, shuffled } from '../core/random.ts';
import { unwrap } from '../core/result.ts';
import type { Engine } from '../engine/index.ts';
import { type Board, opponent, pointsOf, stoneAt } from '../games/gomoku/board.ts';
import { parsePoint } from '../games/gomoku/notation.ts';
import type { OpeningTask } from '../games/gomoku/opening.ts';
import { type Position, play } from '../games/gomoku/position.ts';

const QUICK_SEARCH = { nodes: 1_500, timeMs: 50 };
const FULL_SEARCH = { nodes: 30_000, timeMs: 800 };
/** This many points are compared to find the best. A fair one is picked from fewer, for variety. */
const COMPARED = 36;
const COMPARED_FOR_BALANCE = 10;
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
  const scoreOf = (each: Position, limits: typeof FULL_SEARCH): number =>
    unwrap(engine.search(each, limits)).score;
  /** Picks the point of least `cost`, which is given the score of the player who moves next. */
  const cheapest = (
    points: readonly string[],
    cost: (score: number) => number,
    limits = QUICK_SEARCH,
  ): string =>
    points
      .map((point) => ({ point, cost: cost(scoreOf(unwrap(play(position, point)), limits)) }))
      .reduce((best, each) => (each.cost < best.cost ? each : best)).point;

  engine.clear();
  switch (task.kind) {
    case 'colour':
      return scoreOf(position, FULL_SEARCH) >= 0 ? position.toMove : opponent(position.toMove);
    case 'count': {
      const forBlack = scoreOf(position, FULL_SEARCH) * (position.toMove === 'black' ? 1 : -1);
      return at(
        moves,
        Math.max(0, Math.min(Math.round(forBlack / SCORE_PER_OFFER), moves.length - 1)),
      );
    }
    case 'pick':
      return cheapest(moves, (score) => -score, {
        ...FULL_SEARCH,
        timeMs: (2 * FULL_SEARCH.timeMs) / moves.length,
      });
    default: {
      const near = nearest(shuffled(moves, random), position.board);
      if (!task.invitesSwap) return cheapest(near.slice(0, COMPARED), (score) => score);
      // An opponent who picks the colour would take any advantage, so none is left to take.
      return cheapest(
        shuffled(near.slice(0, COMPARED), random).slice(0, COMPARED_FOR_BALANCE),
        Math.abs,
      );
    }
  }
}

/** Sorts points by their distance from the stones or, on an empty board, from the centre. */
function nearest(points: readonly string[], board: Board): string[] {
  const stones = pointsOf(board).filter((point) => stoneAt(board, point));
  const middle = (board.size - 1) / 2;
  const anchors = stones.length > 0 ? stones : [{ column: middle, row: middle }];
  const distance = (name: string): number => {
    const { column, row } = unwrap(parsePoint(name));
    return Math.min(
      ...anchors.map((each) => Math.max(Math.abs(each.column - column), Math.abs(each.row - row))),
    );
  };
  return points
    .map((point) => ({ point, distance: distance(point) }))
    .sort((a, b) => a.distance - b.distance)
    .map(({ point }) => point);
}
