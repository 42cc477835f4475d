import { Absences, type Attendance, NOBODY } from '../../rooms/attendance.ts';
import type { GoodbyeReason, RoomCommand } from '../../rooms/protocol.ts';
import type { Members } from '../../rooms/room.ts';
import type { Services } from './services.ts';
import { isFullPage } from './store/page.ts';
import type { LogRow, Presence, RoomChanges, RoomMetadata } from './store/store.ts';
import { applyRow, expiryOf, type RoomState, RowBuilder } from './stored-room.ts';
import type { Steps } from './time-slicer.ts';
import type { Viewer } from './viewer.ts';

export interface QueuedCommand {
  readonly viewer: Viewer;
  readonly command: RoomCommand;
}

/** The result of checking the queued commands. No viewer learns of it before the row is stored. */
export interface PendingWrite {
  readonly queued: readonly QueuedCommand[];
  readonly refusals: readonly (string | undefined)[];
  readonly after: RoomState;
  readonly row: LogRow | null;
  /** What the row has taken from the quota, which is given back if the row is not stored. */
  readonly takenBytes: number;
}

/** The stored expiry may lag by this much, which saves a second write on most moves. */
const EXPIRY_SLACK_MS = 600_000;

/**
 * A room with more viewers than this batches its updates, or 60 pupils would each be sent 60 flips.
 */
const CROWD = { size: 8, waitMs: 250 };

const NO_PEOPLE: Members['people'] = [];

/** A room in memory: the state that its stored log gives, and its viewers on this node. */
export class LiveRoom {
  readonly viewers = new Set<Viewer>();
  /** The number of the last row that has been applied. */
  seq = -1;
  /** Whether more of the log has yet to be read. Until it is, nobody is admitted or answered. */
  isBehind = true;
  /** When a viewer last left, or a page of a long log last came. */
  usedAt = performance.now();
  private readonly name: { readonly id: string };
  private state: RoomState | null = null;
  private waiting: QueuedCommand[] = [];
  /** The metadata that this node last stored, or `null` if another node has written since. */
  private metadata: RoomMetadata | null = null;
  private remotePresence: Presence = [];
  private attendance: Attendance = NOBODY;
  private readonly absences = new Absences();
  private isAttendanceStale = true;
  private broadcastTimer: NodeJS.Timeout | undefined;

  constructor(
    readonly id: string,
    private readonly services: Services,
  ) {
    this.name = { id };
  }

  get newcomers(): Viewer[] {
    return [...this.viewers].filter(({ isAdmitted }) => !isAdmitted);
  }

  /** Whether someone has left or come back in a way that the viewers or the rules have yet to hear of. */
  get hasNews(): boolean {
    if (!this.state || this.isBehind || this.viewers.size === 0) return false;
    const { gone } = this.attendance;
    this.isAttendanceStale = true;
    const attendance = this.count();
    const { now, wallMs } = this.services.clock;
    const { contest } = this.state.room;
    return attendance.gone !== gone || !!contest.due(now, Math.random, attendance, wallMs);
  }

  get localPresence(): Presence {
    const admitted = [...this.viewers].filter(({ isAdmitted }) => isAdmitted);
    return admitted.map(({ key }) => this.state?.room.memberWith(key) ?? null);
  }

  enter(viewer: Viewer): void {
    // The oldest socket is closed, because it may be a dead one whose phone has since reconnected.
    const tabs = [...this.viewers].filter(({ key }) => key === viewer.key);
    if (tabs[0] && tabs.length >= this.services.limits.tabsPerSeat)
      this.dismiss(tabs[0], 'crowded');
    this.viewers.add(viewer);
  }

  leave(viewer: Viewer): void {
    this.viewers.delete(viewer);
    this.usedAt = performance.now();
    this.isAttendanceStale = true;
  }

  dismiss(viewer: Viewer, reason: GoodbyeReason): void {
    viewer.dismiss(reason);
    this.leave(viewer);
  }

  enqueue(queuedCommand: QueuedCommand): void {
    this.waiting.push(queuedCommand);
  }

  takeWaiting(): QueuedCommand[] {
    const { waiting } = this;
    this.waiting = [];
    return waiting;
  }

  /** Requeues commands, ahead of newer ones, after another node has written first. */
  putBack(queued: readonly QueuedCommand[]): void {
    this.waiting = [...queued, ...this.waiting];
  }

  /** Throws if a row cannot be read. */
  *applyChanges({ rows, presence }: RoomChanges): Steps {
    for (const row of rows) this.advance(yield* applyRow(this.state, row));
    if (rows.length > 0) this.metadata = null;
    this.isBehind = isFullPage(rows);
    if (this.isBehind) this.usedAt = performance.now();
    this.remotePresence = presence;
    this.isAttendanceStale = true;
  }

  prepareWrite(): PendingWrite {
    if (!this.state) throw new Error('The room has not been read');
    const { clock, quota } = this.services;
    const { publicSetup, room, space } = this.state;
    const builder = new RowBuilder(room, clock, this.count(), space);
    const queued = this.takeWaiting();
    builder.catchUp();
    const refusals = queued.map((queuedCommand) => this.check(queuedCommand, builder));
    const after = { publicSetup, room: builder.room, space: builder.space };
    const row = builder.entries.length > 0 ? this.rowOf(builder) : null;
    const takenBytes = after.space.storageBytes - space.storageBytes;
    quota.add(takenBytes);
    return { queued, refusals, after, row, takenBytes };
  }

  /**
   * Applies a write that has been stored, queues its answers, and gives whether someone has joined.
   */
  commit({ queued, refusals, after, row }: PendingWrite): boolean {
    const isReseated = after.room.contest.vacant !== this.state?.room.contest.vacant;
    if (row) this.advance(after);
    this.metadata = row?.metadata ?? this.metadata;
    for (const [n, { viewer, command }] of queued.entries()) viewer.answer(command.id, refusals[n]);
    const hasJoined = isReseated || queued.some(({ command }) => command.action.kind === 'join');
    this.isAttendanceStale ||= hasJoined;
    return hasJoined;
  }

  /** Admits newcomers. Members always get in, and spectators do until their limit is reached. */
  admit(newcomers: readonly Viewer[]): void {
    for (const viewer of newcomers.filter((each) => this.viewers.has(each))) {
      const isSpectator = this.state?.room.memberWith(viewer.key) === null;
      if (isSpectator && this.count().spectators >= this.services.limits.spectators)
        this.dismiss(viewer, 'crowded');
      else viewer.isAdmitted = true;
      this.isAttendanceStale = true;
    }
  }

  /** Brings the viewers up to date. In a crowd, those whose own board is unchanged wait a little. */
  broadcast(mayWait = this.viewers.size > CROWD.size): void {
    if (!this.state || this.isBehind) return;
    const { publicSetup, room } = this.state;
    const { isPrivate } = room.contest;
    const attendance = isPrivate ? NOBODY : this.count();
    const { now } = this.services.clock;
    for (const viewer of this.viewers) {
      if (!viewer.isAdmitted) continue;
      const you = room.memberWith(viewer.key);
      const view = room.contest.view(you);
      if (mayWait && !viewer.isWaiting && view.revision === viewer.revision) {
        this.broadcastLater();
      } else {
        const members: Members = { you, people: isPrivate ? NO_PEOPLE : room.people };
        viewer.revision = view.revision;
        viewer.show([this.name, publicSetup, attendance, members, view], now);
      }
    }
  }

  private broadcastLater(): void {
    this.broadcastTimer ??= setTimeout(() => {
      this.broadcastTimer = undefined;
      this.broadcast(false);
    }, CROWD.waitMs).unref();
  }

  private check({ viewer, command }: QueuedCommand, builder: RowBuilder): string | undefined {
    const { key } = viewer;
    const { id, base, action } = command;
    if (builder.room.hasDone(key, id)) return undefined;
    const { quota, limits } = this.services;
    const lagMs = builder.room.contest.deadline === null ? undefined : viewer.lagMs;
    return builder.command({ key, id, action, base, lagMs }, (before, after) =>
      before.refusalOf(after, quota, limits),
    );
  }

  private rowOf({ entries, space, room }: RowBuilder): LogRow {
    const body = JSON.stringify(entries);
    const { clock, limits } = this.services;
    const metadata = {
      deadline: room.contest.deadline,
      expiresAt: expiryOf(room, clock, limits),
      logBytes: space.storageBytes,
    };
    const isNearEnough =
      metadata.deadline === this.metadata?.deadline &&
      Math.abs(metadata.expiresAt - this.metadata.expiresAt) <
        Math.min(EXPIRY_SLACK_MS, limits.lifeMs.unbegun / 2) &&
      metadata.logBytes === this.metadata.logBytes;
    return { room: this.id, seq: this.seq + 1, body, metadata: isNearEnough ? null : metadata };
  }

  private advance(state: RoomState): void {
    this.state = state;
    this.seq++;
  }

  private count(): Attendance {
    if (!this.isAttendanceStale) return this.attendance;
    this.isAttendanceStale = false;
    const all = [...this.localPresence, ...this.remotePresence];
    const members = all.filter((member) => member !== null);
    const present = [...new Set(members)].sort((one, other) => one - other);
    const isSame = present.join() === this.attendance.present.join();
    this.attendance = {
      present: isSame ? this.attendance.present : present,
      gone: this.state
        ? this.absences.goneFrom(this.state.room, present, this.services.clock.now)
        : [],
      spectators: all.length - members.length,
    };
    return this.attendance;
  }
}
