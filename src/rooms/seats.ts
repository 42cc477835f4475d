import type { Seat } from '../core/game.ts';
import { unique } from '../core/list.ts';
import type { Member } from './member.ts';

/** Who sits where in a game that is played in turns. Each list keeps its identity until it changes. */
export interface Seats {
  /** The member in each seat. A free seat has the number that whoever takes it will get. */
  readonly seating: readonly Member[];
  /** The numbers of the free seats' members, the lowest first. */
  readonly vacant: readonly Member[];
  /** The members whose turns are skipped until they come back. */
  readonly skipped: readonly Member[];
  /** The members who have moved in this game. Their seats stay theirs until it is over. */
  readonly moved: readonly Member[];
}

export function emptySeats(seating: readonly Member[]): Seats {
  return { seating, vacant: sorted(seating), skipped: [], moved: [] };
}

/** Lists the seats that take their turns, and that an offer needs the agreement of. */
export function activeSeats({ seating, vacant, skipped }: Seats): Seat[] {
  return seating.flatMap((member, seat) =>
    vacant.includes(member) || skipped.includes(member) ? [] : [seat],
  );
}

/** The member takes a free seat, or comes back to their own. */
export function withArrival(seats: Seats, member: Member): Seats {
  const others = (members: readonly Member[]): Member[] => members.filter((one) => one !== member);
  return { ...seats, vacant: others(seats.vacant), skipped: others(seats.skipped) };
}

export function withMoveBy(seats: Seats, member: Member): Seats {
  return seats.moved.includes(member) ? seats : { ...seats, moved: [...seats.moved, member] };
}

export function withVacant(seats: Seats, members: readonly Member[]): Seats {
  return { ...seats, vacant: sorted([...seats.vacant, ...members]) };
}

export function withSkipped(seats: Seats, members: readonly Member[]): Seats {
  return { ...seats, skipped: sorted([...seats.skipped, ...members]) };
}

/** For a rematch everyone moves round by one, and the seats of those who are skipped become free. */
export function nextSeats({ seating, vacant, skipped }: Seats): Seats {
  const moved = [...seating.slice(1), ...seating.slice(0, 1)];
  return { ...emptySeats(moved), vacant: sorted([...vacant, ...skipped]) };
}

function sorted(members: readonly Member[]): Member[] {
  return unique(members).sort((one, other) => one - other);
}
