import type { MissedWin, Mistake, PlayedMove, Review } from '../analysis/review.ts';
import { at } from '../core/list.ts';
import type { Colour } from '../games/gomoku/board.ts';
import type { Position } from '../games/gomoku/position.ts';
import { winPuzzle } from './classify.ts';
import { newPuzzle, type Puzzle, positionAfter } from './puzzle.ts';

/**
 * Makes puzzles of a review's missed wins, and of the move that was proven to lose. `side` keeps
 * those of one colour. `positions` are the ones that the review was given.
 */
export function mistakesIn(
  review: Review,
  positions: readonly Position[],
  side: Colour | null,
): Puzzle[] {
  const { missed, loss } = ownFindings(review, side);
  // A win that was missed move after move makes one puzzle, of the last chance.
  const puzzles = missed
    .filter(({ number }) => !missed.some((next) => next.number === number + 2))
    .map(({ number, line }) => winPuzzle(at(positions, number - 1), line));
  if (loss && !missed.some(({ number }) => number === loss.number))
    puzzles.push(newPuzzle('hold', at(positions, loss.number - 1), [loss.better]));
  return puzzles.filter(({ position, solution }) => positionAfter(position, solution));
}

export function hasMistakes(review: Review, side: Colour | null): boolean {
  const { missed, loss } = ownFindings(review, side);
  return missed.length > 0 || loss !== undefined;
}

function ownFindings(review: Review, side: Colour | null): { missed: MissedWin[]; loss?: Mistake } {
  const isOwn = ({ colour }: PlayedMove): boolean => colour === (side ?? colour);
  const loss = review.losingMove ?? review.unpunishedMistake;
  return {
    missed: review.missedWins.filter(isOwn),
    loss: loss?.isProven && isOwn(loss) ? loss : undefined,
  };
}
