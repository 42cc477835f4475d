import type { Seat } from '../core/game.ts';
import { unwrap } from '../core/result.ts';
import type { Match } from '../match/match.ts';

/** The moves that only the room may make, for a seat that nobody is playing. */
export interface Skips {
  /** Hands the turn on. */
  readonly pass: string;
  /** Clears away a turn that was left half done. */
  readonly breakOff: string;
}

/** Passes until it is the turn of one of these seats. */
export function skipTo<Setup, State, View>(
  seats: readonly Seat[],
  match: Match<Setup, State, View>,
  skips: Skips,
): Match<Setup, State, View> {
  const { status } = match;
  if (status.kind === 'over' || seats.length === 0 || seats.includes(status.seat)) return match;
  return skipTo(seats, unwrap(match.run({ kind: 'move', move: skips.pass })), skips);
}
