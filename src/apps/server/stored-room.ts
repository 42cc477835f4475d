// A room's log, as it is stored. Row 0 is a `Founding`, and each later row a list of entries.
// To change either, raise VERSION, keep reading the old ones, and extend tests/online/stored.test.ts.
import { err, ok, type Result, unwrap } from '../../core/result.ts';
import type { Seen } from '../../rooms/contest.ts';
import { openContest } from '../../rooms/contests.ts';
import { type Commanded, type Entry, Room } from '../../rooms/room.ts';
import type { RoomSetup } from '../../rooms/setup.ts';
import type { Facts } from '../../rooms/view.ts';
import { secureRandom } from './secrets.ts';

const VERSION = 1;

export type AnyRoom = Room<unknown, Seen>;
export type AnyEntry = Entry<unknown>;

interface Founding {
  readonly version: number;
  readonly code: string;
  readonly setup: RoomSetup;
  readonly entries: readonly AnyEntry[];
}

export interface OpenedRoom {
  readonly facts: Facts & { readonly code: string };
  readonly room: AnyRoom;
}

/** Entries on their way into one row, each checked against those before it. */
export class Draft {
  readonly entries: AnyEntry[] = [];

  constructor(
    public room: AnyRoom,
    private readonly at: number,
  ) {}

  /** Adds a command and all that follows from it, or gives the rules' reason for refusing it. */
  command({ key, id, action, base, lagMs }: Omit<Commanded, 'at'>): string | undefined {
    const refusal = this.add({ key, id, action, base, at: this.at, lagMs });
    this.catchUp();
    return refusal;
  }

  /** Adds whatever the room does by itself at this time. */
  catchUp(): void {
    for (;;) {
      const happening = this.room.contest.due(this.at, secureRandom);
      if (!happening) return;
      const refusal = this.add({ happening, at: this.at });
      if (refusal) throw new Error(`A room refused its own ${happening.kind}: ${refusal}`);
    }
  }

  private add(entry: AnyEntry): string | undefined {
    const next = this.room.apply(entry);
    if (!next.ok) return next.error;
    this.room = next.value;
    this.entries.push(entry);
    return undefined;
  }
}

/** Row 0 of a new room, with its maker seated. */
export function foundingRow(
  code: string,
  setup: RoomSetup,
  { key, name }: { key: string; name: string },
  at: number,
): Result<string> {
  const opened = openContest(setup);
  if (!opened.ok) return opened;
  const draft = new Draft(new Room(opened.value.contest), at);
  const refusal = draft.command({ key, id: 'found', action: { kind: 'join', name }, base: 0 });
  if (refusal) return err(refusal);
  const founding: Founding = { version: VERSION, code, setup, entries: draft.entries };
  return ok(JSON.stringify(founding));
}

/** Throws on a row that cannot be read. */
export function withRow(before: OpenedRoom | null, row: string): OpenedRoom {
  if (before) return { ...before, room: replay(before.room, JSON.parse(row)) };
  const { version, code, setup, entries }: Founding = JSON.parse(row);
  if (version !== VERSION) throw new Error(`The room is stored in version ${version}`);
  const { facts, contest } = unwrap(openContest(setup));
  return { facts: { ...facts, code }, room: replay(new Room(contest), entries) };
}

function replay(room: AnyRoom, entries: readonly AnyEntry[]): AnyRoom {
  return entries.reduce((now, entry) => unwrap(now.apply(entry)), room);
}
