import type { Attendance as Whole } from './attendance.ts';
import type { Members } from './room.ts';

export type Attendance = Omit<Whole, 'gone'>;

/** What a client is told about a room of any kind. */
export interface CommonView extends Members, Whole {
  readonly id: string;
  readonly code: string;
}
