import type { Game } from '../core/game.ts';
import type { Random } from '../core/random.ts';
import type { Result } from '../core/result.ts';
import type { Match } from '../match/match.ts';
import type { Action } from './protocol.ts';

/** A person who has joined a room, counted from 0, which is its maker. */
export type Member = number;

/** A member's command, with the server's time and the round trip that the server measured. */
export interface MemberCommand {
  readonly member: Member;
  readonly action: Action;
  readonly base: number;
  readonly at: number;
  readonly lagMs?: number;
}

/** What a room does by itself. It is logged too, so that a replay needs neither clock nor dice. */
export type RoomEvent<Setup> =
  | { readonly kind: 'timeout' }
  /** In a race, each member has a board of their own. */
  | { readonly kind: 'deal'; readonly setup: Setup; readonly member?: Member };

/** A game, with how to begin one and what may be sent of it. */
export interface RoomGame<Setup, State, View, Board> {
  readonly game: Game<Setup, State, View>;
  deal(random: Random): Setup;
  /** Gives the very same value for the same match, because only what is new is sent. */
  show(match: Match<Setup, State, View>): Board;
}

/** What the view of every contest has. */
export interface ContestView {
  readonly hasFreeSeat: boolean;
  /** Counts the games in this room. */
  readonly round: number;
  /** Changes with the viewer's board. A command names the one that it was meant for. */
  readonly revision: number;
}

/** What the members of a room play. Immutable. */
export interface Contest<Setup, View> {
  /** A room in which nothing has begun expires sooner. */
  readonly hasBegun: boolean;
  readonly deadline: number | null;
  act(command: MemberCommand): Result<Contest<Setup, View>>;
  due(now: number, random: Random): RoomEvent<Setup> | null;
  apply(event: RoomEvent<Setup>, at: number): Result<Contest<Setup, View>>;
  /** All that this member, or a spectator, may know. A part that is unchanged is the same object. */
  view(member: Member | null): View;
}
