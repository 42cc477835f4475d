import type { OpeningView } from '../../games/gomoku/opening.ts';
import { isForbidden } from './board-screen.ts';
import { isQuestion } from './opening-words.ts';

/** A point that is shown but not played: it awaits a second tap, is refused, or is a hint. */
export interface Aim {
  readonly point: string;
  readonly isHint: boolean;
}

/** A finger is wider than a point, so by touch the first tap aims and the second places. */
export function meaningOfTap(
  view: OpeningView,
  aim: Aim | null,
  point: string,
  by: 'touch' | 'pointer',
): 'move' | 'aim' | 'refusal' | null {
  const { moves, duty } = view;
  if (moves.includes(point) || (duty && isQuestion(duty))) return null;
  if (duty?.kind === 'offer' && duty.offers.includes(point)) return null;
  if (duty ? !duty.moves.includes(point) : isForbidden(view, point)) return 'refusal';
  return by === 'touch' && aim?.point !== point ? 'aim' : 'move';
}
