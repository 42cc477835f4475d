import type { Goodbye, RoomCommand } from '../../rooms/protocol.ts';
import type { Company } from '../../rooms/room.ts';
import type { Attendance } from '../../rooms/view.ts';
import type { Parts } from './parts.ts';
import type { News, Row, Upkeep, Visitors } from './store/store.ts';
import { Draft, type OpenedRoom, withRow } from './stored-room.ts';
import type { Visitor } from './visitor.ts';

export interface Request {
  readonly visitor: Visitor;
  readonly command: RoomCommand;
}

/** Waiting commands, judged. None of it is told to anyone before the row is stored. */
export interface Proposal {
  readonly requests: readonly Request[];
  readonly refusals: readonly (string | undefined)[];
  readonly after: OpenedRoom;
  readonly row: Row | null;
}

/** The stored upkeep may lag by this much, which saves a second write on most moves. */
const SLACK = { expiryMs: 600_000, logBytes: 16_000 };

/** Otherwise each of 60 flips would be told to all 60 pupils. */
const CROWD = { size: 8, waitMs: 250 };

/** A room in memory: a copy of its stored log, and the visitors on this node. */
export class LiveRoom {
  readonly visitors = new Set<Visitor>();
  /** The last row that has been applied. */
  seq = -1;
  leftAt = performance.now();
  private readonly name: { readonly id: string };
  private opened: OpenedRoom | null = null;
  private waiting: Request[] = [];
  private logBytes = 0;
  /** As this node last stored it, unless another has written since. */
  private upkeep: Upkeep | null = null;
  private elsewhere: Visitors = [];
  private attendance: Attendance = { present: [], spectators: 0 };
  private isAttendanceOld = true;
  private laterTelling: NodeJS.Timeout | undefined;

  constructor(
    readonly id: string,
    private readonly parts: Parts,
  ) {
    this.name = { id };
  }

  get newcomers(): Visitor[] {
    return [...this.visitors].filter(({ isWelcomed }) => !isWelcomed);
  }

  get visitorsHere(): Visitors {
    const welcomed = [...this.visitors].filter(({ isWelcomed }) => isWelcomed);
    return welcomed.map(({ key }) => this.opened?.room.memberWith(key) ?? null);
  }

  enter(visitor: Visitor): void {
    // The oldest makes way, because it may be a ghost whose phone has long since reconnected.
    const tabs = [...this.visitors].filter(({ key }) => key === visitor.key);
    if (tabs[0] && tabs.length >= this.parts.limits.tabsPerSeat) this.dismiss(tabs[0], 'crowded');
    this.visitors.add(visitor);
  }

  leave(visitor: Visitor): void {
    this.visitors.delete(visitor);
    this.leftAt = performance.now();
    this.isAttendanceOld = true;
  }

  dismiss(visitor: Visitor, reason: Goodbye): void {
    visitor.dismiss(reason);
    this.leave(visitor);
  }

  enqueue(request: Request): void {
    this.waiting.push(request);
  }

  takeWaiting(): Request[] {
    const { waiting } = this;
    this.waiting = [];
    return waiting;
  }

  /** After another node has written first: they are judged again, ahead of any newer ones. */
  putBack(requests: readonly Request[]): void {
    this.waiting = [...requests, ...this.waiting];
  }

  /** Throws if a row cannot be read. */
  hear({ rows, visitors }: News): void {
    for (const row of rows) this.advance(withRow(this.opened, row), row);
    if (rows.length > 0) this.upkeep = null;
    this.elsewhere = visitors;
    this.isAttendanceOld = true;
  }

  propose(): Proposal {
    if (!this.opened) throw new Error('The room has not been read');
    const draft = new Draft(this.opened.room, this.parts.clock.now);
    const requests = this.takeWaiting();
    draft.catchUp();
    const refusals = requests.map((request) => this.judge(request, draft));
    const after = { facts: this.opened.facts, room: draft.room };
    return { requests, refusals, after, row: draft.entries.length > 0 ? this.rowOf(draft) : null };
  }

  /** Gives whether someone has joined. */
  commit({ requests, refusals, after, row }: Proposal): boolean {
    if (row) this.advance(after, row.body);
    this.upkeep = row?.upkeep ?? this.upkeep;
    for (const [n, { visitor, command }] of requests.entries())
      visitor.answer(command.id, refusals[n]);
    const hasJoined = requests.some(({ command }) => command.action.kind === 'join');
    this.isAttendanceOld ||= hasJoined;
    return hasJoined;
  }

  /** As many as there is room for. Members always get in. */
  welcome(newcomers: readonly Visitor[]): void {
    for (const visitor of newcomers.filter((each) => this.visitors.has(each))) {
      const isSpectator = this.opened?.room.memberWith(visitor.key) === null;
      if (isSpectator && this.count().spectators >= this.parts.limits.spectators)
        this.dismiss(visitor, 'crowded');
      else visitor.isWelcomed = true;
      this.isAttendanceOld = true;
    }
  }

  /** Brings the visitors up to date. In a crowd, those whose own board is unchanged wait a little. */
  tell(mayWait = this.visitors.size > CROWD.size): void {
    if (!this.opened) return;
    const attendance = this.count();
    const { facts, room } = this.opened;
    const { now } = this.parts.clock;
    for (const visitor of this.visitors) {
      if (!visitor.isWelcomed) continue;
      const you = room.memberWith(visitor.key);
      const view = room.contest.view(you);
      if (mayWait && !visitor.isWaiting && view.revision === visitor.revision) {
        this.tellLater();
      } else {
        const company: Company = { you, people: room.people };
        visitor.revision = view.revision;
        visitor.show([this.name, facts, attendance, company, view], now);
      }
    }
  }

  private tellLater(): void {
    this.laterTelling ??= setTimeout(() => {
      this.laterTelling = undefined;
      this.tell(false);
    }, CROWD.waitMs).unref();
  }

  private judge({ visitor, command }: Request, draft: Draft): string | undefined {
    const { key } = visitor;
    const { id, base, action } = command;
    if (draft.room.hasDone(key, id)) return undefined;
    if (this.logBytes > this.parts.limits.logBytes) return 'roomWornOut';
    const lagMs = draft.room.contest.deadline === null ? undefined : visitor.lagMs;
    return draft.command({ key, id, action, base, lagMs });
  }

  private rowOf({ entries, room: { contest } }: Draft): Row {
    const body = JSON.stringify(entries);
    const { lifeMs } = this.parts.limits;
    const upkeep = {
      deadline: contest.deadline,
      expiresAt: this.parts.clock.wallMs + (contest.hasBegun ? lifeMs.begun : lifeMs.unbegun),
      logBytes: this.logBytes + body.length,
    };
    const isNearEnough =
      upkeep.deadline === this.upkeep?.deadline &&
      upkeep.expiresAt - this.upkeep.expiresAt < Math.min(SLACK.expiryMs, lifeMs.unbegun / 2) &&
      upkeep.logBytes - this.upkeep.logBytes < SLACK.logBytes;
    return { room: this.id, seq: this.seq + 1, body, upkeep: isNearEnough ? null : upkeep };
  }

  private advance(opened: OpenedRoom, row: string): void {
    this.opened = opened;
    this.seq++;
    this.logBytes += row.length;
  }

  private count(): Attendance {
    if (!this.isAttendanceOld) return this.attendance;
    this.isAttendanceOld = false;
    const all = [...this.visitorsHere, ...this.elsewhere];
    const members = all.filter((member) => member !== null);
    const present = [...new Set(members)].sort((one, other) => one - other);
    const isSame = present.join() === this.attendance.present.join();
    this.attendance = {
      present: isSame ? this.attendance.present : present,
      spectators: all.length - members.length,
    };
    return this.attendance;
  }
}
