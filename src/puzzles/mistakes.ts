import type { MissedWin, Mistake, PlayedMove, Review } from '../analysis/review.ts';
import { at } from '../core/list.ts';
import type { Colour } from '../games/gomoku/board.ts';
import type { Position } from '../games/gomoku/position.ts';
import { blunderOf } from './blunder.ts';
import { winPuzzle } from './classify.ts';
import { newPuzzle, type Puzzle, positionAfter } from './puzzle.ts';

/** In the winner's moves. */
const DEEP_LOSS = 6;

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
  const blunder = loss && firstBlunder(review, positions, loss);
  // Someone who overlooks a three gains nothing from a loss that was sixteen moves deep.
  const isTooDeep = blunder && (loss?.win?.length ?? 0) > DEEP_LOSS;
  if (loss && !isTooDeep && !missed.some(({ number }) => number === loss.number))
    puzzles.push(newPuzzle('hold', at(positions, loss.number - 1), [loss.better]));
  if (blunder) puzzles.push(blunder);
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

/** A later move of the loser's that lost at once, although the game was lost already. */
function firstBlunder(
  { moves }: Review,
  positions: readonly Position[],
  loss: Mistake,
): Puzzle | undefined {
  for (const { number, colour, move } of moves.slice(loss.number)) {
    const position = at(positions, number - 1);
    const better = colour === loss.colour && blunderOf(position, move)?.better;
    const isDefence = better && !positionAfter(position, [better])?.ending;
    if (isDefence) return newPuzzle('parry', position, [better]);
  }
  return undefined;
}
