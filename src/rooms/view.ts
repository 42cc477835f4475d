import type { Attendance } from './attendance.ts';
import type { Members } from './room.ts';

/** What a client is told about a room of any kind. */
export interface CommonView extends Members, Attendance {
  readonly id: string;
  readonly code: string;
}
