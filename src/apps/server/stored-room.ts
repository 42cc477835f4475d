// A room's log, as it is stored. Row 0 is a `FirstRow`, and each later row a list of entries.
// To change either, raise VERSION, keep reading the old ones, and extend tests/online/stored.test.ts.
import { err, ok, type Result, unwrap } from '../../core/result.ts';
import { type Attendance, NOBODY } from '../../rooms/attendance.ts';
import type { ContestView } from '../../rooms/contest.ts';
import { kindOf, type PublicSetup, type RoomSetup } from '../../rooms/registry.ts';
import { type LogEntry, type LoggedCommand, Room } from '../../rooms/room.ts';
import type { Limits } from './limits.ts';
import { LogSpace } from './log-space.ts';
import { secureRandom } from './secrets.ts';
import type { ServiceClock } from './service-clock.ts';
import type { Steps } from './time-slicer.ts';

const VERSION = 1;
/** In a row, this can only come between two entries, because a quote in a text is escaped. */
const NEXT_EVENT = ',{"happening":';

export type AnyRoom = Room<unknown, ContestView>;
export type AnyLogEntry = LogEntry<unknown>;

type Time = Pick<ServiceClock, 'now' | 'wallMs'>;

interface FirstRow {
  readonly version: number;
  readonly code: string;
  readonly setup: RoomSetup;
  readonly entries: readonly AnyLogEntry[];
}

export interface RoomState {
  readonly publicSetup: PublicSetup & { readonly code: string };
  readonly room: AnyRoom;
  readonly space: LogSpace;
}

/** Collects the entries for one row, and checks each against those before it. */
export class RowBuilder {
  readonly entries: AnyLogEntry[] = [];
  /** The length of `entries` as JSON. */
  private bytes = '['.length;
  private readonly at: number;
  private readonly date: number | undefined;

  constructor(
    public room: AnyRoom,
    time: Time,
    private readonly attendance: Attendance = NOBODY,
    private readonly spaceBefore = new LogSpace(),
  ) {
    this.at = time.now;
    this.date = room.contest.calendar && time.wallMs;
  }

  /** The space that the log takes with this row. */
  get space(): LogSpace {
    if (this.entries.length === 0) return this.spaceBefore;
    return this.spaceBefore.after(this.bytes, this.room.contest.expectedMoves);
  }

  /**
   * Adds a command and all that follows from it, or gives the reason for refusing it. The rules are
   * asked first, and then `checkSpace`.
   */
  command(
    { key, id, action, base, lagMs }: Omit<LoggedCommand, 'at' | 'date'>,
    checkSpace?: (before: LogSpace, after: LogSpace) => string | undefined,
  ): string | undefined {
    const { room, bytes, space } = this;
    const { length } = this.entries;
    const entry = room.admit(
      { key, id, action, base, at: this.at, date: this.date, lagMs },
      this.attendance,
    );
    const refusal = entry.ok ? this.add(entry.value) : entry.error;
    if (refusal) return refusal;
    this.catchUp();
    const lackOfSpace = checkSpace?.(space, this.space);
    if (lackOfSpace) {
      this.room = room;
      this.bytes = bytes;
      this.entries.length = length;
    }
    return lackOfSpace;
  }

  /** Adds the events that are due at this time, such as a deal or a timeout. */
  catchUp(): void {
    for (;;) {
      const happening = this.room.contest.due(this.at, secureRandom, this.attendance, this.date);
      if (!happening) return;
      const refusal = this.add({ happening, at: this.at });
      if (refusal) throw new Error(`A room refused its own ${happening.kind}: ${refusal}`);
    }
  }

  private add(entry: AnyLogEntry): string | undefined {
    const next = this.room.apply(entry);
    if (!next.ok) return next.error;
    this.room = next.value;
    this.entries.push(entry);
    this.bytes += Buffer.byteLength(JSON.stringify(entry)) + ','.length;
    return undefined;
  }
}

/** Makes row 0 of a new room, in which its maker joins. */
export function createFirstRow(
  code: string,
  setup: RoomSetup,
  { key, name, onlyWatches }: { key: string; name: string; onlyWatches?: boolean },
  time: Time,
): Result<{ readonly body: string; readonly space: LogSpace; readonly room: AnyRoom }> {
  const contest = kindOf(setup).open(setup);
  if (!contest.ok) return contest;
  const builder = new RowBuilder(new Room(contest.value), time);
  const refusal = builder.command({ key, id: 'found', action: { kind: 'join', name }, base: 0 });
  if (refusal) return err(refusal);
  // A race refuses this, because its teacher has no seat to give up.
  if (onlyWatches) builder.command({ key, id: 'watch', action: { kind: 'watch' }, base: 0 });
  const firstRow: FirstRow = { version: VERSION, code, setup, entries: builder.entries };
  const body = JSON.stringify(firstRow);
  return ok({ body, space: spaceAfter(new LogSpace(), body, builder.room), room: builder.room });
}

/** When a room that has just been changed is to be deleted. */
export function expiryOf({ contest }: AnyRoom, { wallMs }: Time, { lifeMs }: Limits): number {
  const { keptFrom = 0, isErased } = contest.calendar ?? {};
  if (isErased) return 0;
  return Math.max(wallMs, keptFrom) + (contest.hasBegun ? lifeMs.begun : lifeMs.unbegun);
}

/** Gives the room's state after one more row. It throws if the row cannot be read. */
export function* applyRow(before: RoomState | null, row: string): Steps<RoomState> {
  if (before) {
    const room = yield* replay(before.room, entriesIn(row));
    return { publicSetup: before.publicSetup, room, space: spaceAfter(before.space, row, room) };
  }
  const { version, code, setup, entries }: FirstRow = JSON.parse(row);
  if (version !== VERSION) throw new Error(`The room is stored in version ${version}`);
  const kind = kindOf(setup);
  const contest = unwrap(kind.open(setup));
  const room = yield* replay(new Room(contest), entries);
  const space = spaceAfter(new LogSpace(), row, room);
  return { publicSetup: { ...kind.publicSetup(setup), code }, room, space };
}

/** Parses a row one event at a time, because the deals that start a race can be over a megabyte. */
function* entriesIn(row: string): Generator<AnyLogEntry> {
  let start = '['.length;
  for (let end = row.indexOf(NEXT_EVENT); end >= 0; end = row.indexOf(NEXT_EVENT, start)) {
    yield* JSON.parse(`[${row.slice(start, end)}]`);
    start = end + ','.length;
  }
  yield* JSON.parse(row.charAt(0) + row.slice(start));
}

function spaceAfter(before: LogSpace, row: string, { contest }: AnyRoom): LogSpace {
  return before.after(Buffer.byteLength(row), contest.expectedMoves);
}

function* replay(before: AnyRoom, entries: Iterable<AnyLogEntry>): Steps<AnyRoom> {
  let room = before;
  for (const entry of entries) {
    yield;
    room = unwrap(room.apply(entry));
  }
  return room;
}
