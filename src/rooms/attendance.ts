import type { Member } from './member.ts';

/** Who is in a room. The log does not hold this, so only new commands and events depend on it. */
export interface Attendance {
  /** The members who have the room open. */
  readonly present: readonly Member[];
  /** The members who have been away for so long that the others need not wait for them. */
  readonly gone: readonly Member[];
  readonly spectators: number;
}

export const NOBODY: Attendance = { present: [], gone: [], spectators: 0 };

interface Expecting {
  readonly members: readonly Member[];
  readonly contest: { readonly patienceMs: number };
}

/** Times each member's absence from when it was first noticed, so that an outage counts for none. */
export class Absences {
  private since = new Map<Member, number>();
  private gone: readonly Member[] = [];

  /** Gives the same list for as long as the same members are gone. */
  goneFrom(room: Expecting, present: readonly Member[], now: number): readonly Member[] {
    const away = room.members.filter((member) => !present.includes(member));
    this.since = new Map(away.map((member) => [member, this.since.get(member) ?? now]));
    const gone = away.filter(
      (member) => now - (this.since.get(member) ?? now) >= room.contest.patienceMs,
    );
    if (gone.join() !== this.gone.join()) this.gone = gone;
    return this.gone;
  }
}
