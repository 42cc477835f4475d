import type { Result } from './result.ts';

/** A place at the table, from 0. A seat is not a colour: opening rules swap colours. */
export type Seat = number;

export type Status =
  | { readonly kind: 'playing'; readonly seat: Seat }
  /** A draw has no winners in a race to a goal, and several in a game of points. */
  | { readonly kind: 'over'; readonly winners: readonly Seat[] };

/** Pure rules. A game is its setup plus a list of moves as text, so any record replays. */
export interface Game<Setup, State, View> {
  start(setup: Setup): Result<State>;
  seatCount(state: State): number;
  status(state: State): Status;
  apply(state: State, move: string): Result<State>;
  /** Only what that seat may see. Without a seat, what a spectator may see. */
  view(state: State, seat?: Seat): View;
}
