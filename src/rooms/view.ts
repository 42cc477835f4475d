import type { Member } from './contest.ts';
import type { Members } from './room.ts';

export interface Attendance {
  /** The members who have the room open. */
  readonly present: readonly Member[];
  readonly spectators: number;
}

/** What a client is told about a room of any kind. */
export interface CommonView extends Members, Attendance {
  readonly id: string;
  readonly code: string;
}
