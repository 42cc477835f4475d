import type { OpeningView } from '../../games/gomoku/opening.ts';
import { isQuestion } from '../gomoku/opening-words.ts';
import { isForbidden } from './board-screen.ts';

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
  const { moves, task } = view;
  if (moves.includes(point) || (task && isQuestion(task))) return null;
  if (task?.kind === 'offer' && task.offers.includes(point)) return null;
  if (task ? !task.moves.includes(point) : isForbidden(view, point)) return 'refusal';
  return by === 'touch' && aim?.point !== point ? 'aim' : 'move';
}
