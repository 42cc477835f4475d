import type { Game } from '../core/game.ts';
import type { Random } from '../core/random.ts';
import type { Result } from '../core/result.ts';
import type { Match } from '../match/match.ts';
import type { Attendance } from './attendance.ts';
import type { Member } from './member.ts';
import type { Action } from './protocol.ts';

/** A member's command, with the server's time and the round trip that the server measured. */
export interface MemberCommand {
  readonly member: Member;
  readonly action: Action;
  readonly base: number;
  readonly at: number;
  /** The calendar's time. Only a contest with a `calendar` is given it. */
  readonly date?: number;
  readonly lagMs?: number;
  /** The version of the rules that a `join` was made under. The first version logged none. */
  readonly rules?: number;
  /** Whether the sender was no member before this command. */
  readonly isNewcomer?: boolean;
}

/**
 * Something that a room does by itself. It is logged too, so that a replay needs no clock and no
 * randomness.
 */
export type RoomEvent<Setup> =
  | { readonly kind: 'timeout' }
  /** A member whose turns were being skipped has come back. */
  | { readonly kind: 'return'; readonly member: Member }
  /** In a race, each member has a board of their own. */
  | { readonly kind: 'deal'; readonly setup: Setup; readonly member?: Member };

/** A game's rules, with how a room deals it and what clients are shown of it. */
export interface RoomGame<Setup, State, View, Board> {
  readonly game: Game<Setup, State, View>;
  /** `last` is the game before, if there was one. */
  deal(random: Random, last: Match<Setup, State, View> | null): Setup;
  /**
   * Gives an identical value for the same match, because changes are found by comparing with `===`.
   */
  show(match: Match<Setup, State, View>): Board;
}

/** The fields that every contest's view has. */
export interface ContestView {
  readonly hasFreeSeat: boolean;
  /** Counts the games in this room. */
  readonly round: number;
  /**
   * Changes whenever the viewer's board does. A command's `base` is the revision that it was meant
   * for.
   */
  readonly revision: number;
}

/** What a room's members play, such as a series of matches or a race. It is immutable. */
export interface Contest<Setup, View> {
  /** A room in which nothing has begun expires sooner. */
  readonly hasBegun: boolean;
  readonly deadline: number | null;
  /**
   * A contest that lasts for days has this. Its room's life is counted from `keptFrom` at the
   * earliest, and ends at once when it is erased.
   */
  readonly calendar?: { readonly keptFrom: number; readonly isErased: boolean };
  /** Whether nobody is told who else is in the room. */
  readonly isPrivate?: boolean;
  /**
   * How many moves the game under way may take in all, for which the server sets space aside. It is
   * 0 when none is under way.
   */
  readonly expectedMoves: number;
  /** The member numbers that nobody has. The next person to join gets the first. */
  readonly vacant: readonly Member[];
  /** How long a member must have been away to count as gone. */
  readonly patienceMs: number;
  /** Checks a new command before `act` gets it. A replay skips this, so it may grow stricter. */
  refusalOf(command: MemberCommand, attendance: Attendance): string | null;
  act(command: MemberCommand): Result<Contest<Setup, View>>;
  /** Gives the event that should happen at this time, if there is one. */
  due(now: number, random: Random, attendance?: Attendance, date?: number): RoomEvent<Setup> | null;
  apply(event: RoomEvent<Setup>, at: number): Result<Contest<Setup, View>>;
  /** Gives all that this member, or a spectator, may know. An unchanged field keeps its identity. */
  view(member: Member | null): View;
}
