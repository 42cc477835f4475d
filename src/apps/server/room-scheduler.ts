import { setImmediate as nextTurn } from 'node:timers/promises';
import type { GoodbyeReason, RoomCommand } from '../../rooms/protocol.ts';
import { LiveRoom, type PendingWrite, type QueuedCommand } from './live-room.ts';
import { shortId } from './log.ts';
import { RoomLoader } from './room-loader.ts';
import type { Services } from './services.ts';
import { isFullPage } from './store/page.ts';
import type { RoomChanges } from './store/store.ts';
import { runAll, runSlice } from './time-slicer.ts';
import type { Viewer } from './viewer.ts';

/**
 * Schedules all reads and writes of the rooms that are open on this node. One loop does both, so
 * they never race, and all the commands that arrive during one commit share the next. A room that
 * is behind its log is left to the loader until it has caught up.
 */
export class RoomScheduler {
  /** When a write last failed, if none has succeeded since. */
  failedAt: number | null = null;
  private readonly rooms = new Map<string, LiveRoom>();
  private readonly toRead = new Set<LiveRoom>();
  private readonly toWrite = new Set<LiveRoom>();
  private readonly toAnnounce = new Set<LiveRoom>();
  /** These rooms are to be written once they have caught up with their logs. */
  private readonly toWriteLater = new WeakSet<LiveRoom>();
  private readonly loader = new RoomLoader({
    read: (rooms) => this.read(rooms),
    reread: (room) => this.schedule(this.toRead, room),
    onDamaged: (room, error) => this.closeDamaged(room, error),
  });
  /** A damaged room stays overdue, and is not worth reading again each second. */
  private readonly damagedIds = new Set<string>();
  /** After the store has been unreachable, the other nodes may not know who is here. */
  private mayBeUnannounced = false;
  private waitingCommands = 0;
  private working: Promise<void> | null = null;

  constructor(private readonly services: Services) {
    services.store.peers?.listen((ids) => {
      this.mayBeUnannounced ||= ids === null;
      this.reread(ids);
    });
  }

  get size(): number {
    return this.rooms.size;
  }

  /**
   * The viewer is admitted only after a fresh read, so that it never sees an older state than
   * before.
   */
  enter(id: string, viewer: Viewer): LiveRoom {
    this.damagedIds.delete(id);
    const room = this.roomFor(id);
    room.enter(viewer);
    this.schedule(this.toRead, room);
    return room;
  }

  leave(room: LiveRoom, viewer: Viewer): void {
    room.leave(viewer);
    this.schedule(this.toAnnounce, room);
  }

  submit(room: LiveRoom, viewer: Viewer, command: RoomCommand): void {
    const queuedCommand = { viewer, command };
    if (this.waitingCommands >= this.services.limits.waitingCommands) {
      this.refuse([queuedCommand], 'busy');
    } else {
      this.waitingCommands++;
      room.enqueue(queuedCommand);
      this.schedule(this.toWrite, room);
    }
  }

  /** Reads the changes to these rooms, if they are open here. `null` means every open room. */
  reread(ids: readonly string[] | null): void {
    for (const id of ids ?? this.rooms.keys()) {
      const room = this.rooms.get(id);
      if (room) this.schedule(this.toRead, room);
    }
  }

  /** Applies a room's expired deadlines, such as a loss on time, even if nobody has it open. */
  wake(id: string): void {
    if (this.damagedIds.has(id)) return;
    const room = this.roomFor(id);
    this.schedule(this.toRead, room);
    this.schedule(this.toWrite, room);
  }

  /** Updates the rooms in which someone now counts as gone, or has come back. */
  followAbsences(): void {
    for (const room of this.rooms.values())
      this.guarded(room, () => room.hasNews && this.schedule(this.toWrite, room));
  }

  forgetIdle(): void {
    // An empty room stays in memory until the other nodes have been told that it is empty.
    if (this.mayBeUnannounced) return;
    const before = performance.now() - this.services.limits.idleMs;
    for (const room of this.rooms.values()) {
      if (room.viewers.size === 0 && room.usedAt < before) this.rooms.delete(room.id);
    }
  }

  /** Settles once nothing is left to read or write. */
  async drained(): Promise<void> {
    while (this.working || this.loader.work.length > 0)
      await Promise.all([this.working, ...this.loader.work]);
  }

  private roomFor(id: string): LiveRoom {
    const room = this.rooms.get(id) ?? new LiveRoom(id, this.services);
    this.rooms.set(id, room);
    return room;
  }

  private schedule(list: Set<LiveRoom>, room: LiveRoom): void {
    list.add(room);
    this.working ??= this.work();
  }

  private async work(): Promise<void> {
    while (this.toRead.size + this.toWrite.size + this.toAnnounce.size > 0) {
      await nextTurn();
      const asked = takeAll(this.toRead);
      for (const room of asked) if (room.isBehind) this.loader.load(room);
      await this.read(asked.filter(({ isBehind }) => !isBehind));
      await this.checkClock();
      await this.write();
      await this.announce(takeAll(this.toAnnounce));
    }
    this.working = null;
  }

  private async read(asked: readonly LiveRoom[]): Promise<void> {
    const rooms = asked.filter((room) => this.isOpen(room));
    if (rooms.length === 0) return;
    // A viewer who enters during this read waits for the next one, which may have newer rows.
    const newcomers = new Map(rooms.map((room) => [room, room.newcomers]));
    const { store, log } = this.services;
    const changes = await store
      .isolating(
        rooms,
        (some) => store.read(new Map(some.map(({ id, seq }) => [id, seq]))),
        (room, error) => this.closeDamaged(room, error),
      )
      .then(
        (found) => new Map(found),
        (error: unknown) => log.error('readFailed', error),
      );
    for (const room of rooms.filter((each) => this.isOpen(each))) {
      const found = changes?.get(room.id);
      if (!changes) this.refuseWhileOffline(room);
      else if (!found) this.close(room, 'noSuchRoom');
      else this.guarded(room, () => this.catchUp(room, found, newcomers.get(room) ?? []));
    }
    if (changes && rooms.length >= this.rooms.size) this.mayBeUnannounced = false;
  }

  private catchUp(room: LiveRoom, changes: RoomChanges, newcomers: readonly Viewer[]): void {
    if (this.mayBeUnannounced) this.schedule(this.toAnnounce, room);
    room.isBehind ||= isFullPage(changes.rows);
    const steps = room.applyChanges(changes);
    // A room in play takes another node's moves at once, or its own might never get a turn.
    if (!room.isBehind) runAll(steps);
    else if (!runSlice(steps) || room.isBehind) {
      this.loader.finishReplay(room, steps);
      return;
    }
    room.admit(newcomers);
    if (newcomers.length > 0) this.schedule(this.toAnnounce, room);
    if (this.toWriteLater.delete(room)) this.schedule(this.toWrite, room);
    room.broadcast();
  }

  /** A node that has lost touch with the store must not stamp moves with the time that it last knew. */
  private async checkClock(): Promise<void> {
    const { clock, log } = this.services;
    if (clock.isBeating || this.toWrite.size === 0) return;
    await clock.beat().catch((error: unknown) => {
      log.error('beatFailed', error);
      for (const room of this.toWrite) this.refuseWhileOffline(room);
    });
  }

  private async write(): Promise<void> {
    const writes = new Map<LiveRoom, PendingWrite>();
    this.waitingCommands = 0;
    for (const room of this.toWrite) {
      this.toWrite.delete(room);
      if (room.isBehind) this.toWriteLater.add(room);
      else this.guarded(room, () => writes.set(room, room.prepareWrite()));
    }
    const stored = await this.append(writes);
    for (const [room, write] of writes) {
      const isDone = !write.row || stored?.has(room.id);
      if (!isDone) this.services.quota.add(-write.takenBytes);
      if (!this.isOpen(room)) continue;
      if (isDone) {
        if (room.commit(write)) this.toAnnounce.add(room);
        this.guarded(room, () => room.broadcast());
      } else if (stored) {
        room.putBack(write.queued);
        this.toRead.add(room);
        this.toWrite.add(room);
      } else {
        // The row may have been stored after all. If so, the resent command is recognised by its
        // id.
        this.refuse(write.queued, 'unavailable');
        this.toRead.add(room);
      }
    }
  }

  private async append(writes: ReadonlyMap<LiveRoom, PendingWrite>): Promise<Set<string> | null> {
    const batch = [...writes].flatMap(([room, { row }]) => (row ? { room, row } : []));
    if (batch.length === 0) return null;
    const { store } = this.services;
    try {
      const stored = await store.isolating(
        batch,
        (some) => store.append(some.map(({ row }) => row)),
        ({ room }, error) => this.closeDamaged(room, error),
      );
      this.failedAt = null;
      return new Set(stored);
    } catch (error) {
      this.failedAt = performance.now();
      this.services.log.error('writeFailed', error);
      return null;
    }
  }

  private async announce(rooms: readonly LiveRoom[]): Promise<void> {
    for (const room of rooms) this.guarded(room, () => room.broadcast());
    if (rooms.length === 0 || !this.services.store.peers) return;
    await this.services.store.peers
      .announce(new Map(rooms.map((room) => [room.id, room.localPresence])))
      .catch((error: unknown) => {
        this.mayBeUnannounced = true;
        this.services.log.error('announceFailed', error);
      });
  }

  /**
   * Handles an unreachable store. Admitted viewers keep their board, and newcomers must reconnect.
   */
  private refuseWhileOffline(room: LiveRoom): void {
    this.toWrite.delete(room);
    this.refuse(room.takeWaiting(), 'unavailable');
    for (const viewer of room.newcomers) room.dismiss(viewer, 'unavailable');
  }

  private refuse(queued: readonly QueuedCommand[], refusal: 'busy' | 'unavailable'): void {
    for (const { viewer, command } of queued)
      viewer.refuse(command.id, refusal, this.services.clock.now);
  }

  private close(room: LiveRoom, reason: GoodbyeReason): void {
    for (const viewer of room.viewers) room.dismiss(viewer, reason);
    this.toWrite.delete(room);
    if (this.isOpen(room)) this.rooms.delete(room.id);
  }

  private closeDamaged(room: LiveRoom, error: unknown): void {
    this.services.log.error('roomDamaged', error, { room: shortId(room.id) });
    this.damagedIds.add(room.id);
    this.close(room, 'damaged');
  }

  private isOpen(room: LiveRoom): boolean {
    return this.rooms.get(room.id) === room;
  }

  /** A fault in one room must not reach the others in its batch. */
  private guarded(room: LiveRoom, work: () => unknown): void {
    try {
      work();
    } catch (error) {
      this.closeDamaged(room, error);
    }
  }
}

function takeAll(rooms: Set<LiveRoom>): LiveRoom[] {
  const all = [...rooms];
  rooms.clear();
  return all;
}
