import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Goodbye, RoomCommand } from '../../rooms/protocol.ts';
import { LiveRoom, type Proposal, type Request } from './live-room.ts';
import { shortId } from './log.ts';
import type { Parts } from './parts.ts';
import type { Visitor } from './visitor.ts';

/**
 * The rooms that are open on this node. One loop does all their reading and writing, so the two
 * never race, and whatever arrives during one commit shares the next.
 */
export class Hub {
  /** When a write last failed, if none has succeeded since. */
  failedAt: number | null = null;
  private readonly rooms = new Map<string, LiveRoom>();
  private readonly toRead = new Set<LiveRoom>();
  private readonly toWrite = new Set<LiveRoom>();
  private readonly toAnnounce = new Set<LiveRoom>();
  /** After a break with the store, the other nodes may not know who is here. */
  private mayBeUnannounced = false;
  private waitingCommands = 0;
  private working: Promise<void> | null = null;

  constructor(private readonly parts: Parts) {
    parts.store.peers?.listen((ids) => {
      this.mayBeUnannounced ||= ids === null;
      this.reread(ids);
    });
  }

  get size(): number {
    return this.rooms.size;
  }

  /** The visitor is welcomed once the room has been read, so nobody ever sees it go back. */
  enter(id: string, visitor: Visitor): LiveRoom {
    const room = this.roomFor(id);
    room.enter(visitor);
    this.schedule(this.toRead, room);
    return room;
  }

  leave(room: LiveRoom, visitor: Visitor): void {
    room.leave(visitor);
    this.schedule(this.toAnnounce, room);
  }

  submit(room: LiveRoom, visitor: Visitor, command: RoomCommand): void {
    const request = { visitor, command };
    if (this.waitingCommands >= this.parts.limits.waitingCommands) {
      this.refuse([request], 'busy');
    } else {
      this.waitingCommands++;
      room.enqueue(request);
      this.schedule(this.toWrite, room);
    }
  }

  /** Looks for changes to those of these rooms that are open here, or with `null` to all. */
  reread(ids: readonly string[] | null): void {
    for (const id of ids ?? this.rooms.keys()) {
      const room = this.rooms.get(id);
      if (room) this.schedule(this.toRead, room);
    }
  }

  /** Lets a room do what has fallen due, even if nobody has it open. */
  wake(id: string): void {
    const room = this.roomFor(id);
    this.schedule(this.toRead, room);
    this.schedule(this.toWrite, room);
  }

  forgetIdle(): void {
    // That a room has emptied is news for the other nodes too.
    if (this.mayBeUnannounced) return;
    const before = performance.now() - this.parts.limits.idleMs;
    for (const room of this.rooms.values()) {
      if (room.visitors.size === 0 && room.leftAt < before) this.rooms.delete(room.id);
    }
  }

  /** Settles once nothing is left to read or write. */
  async drained(): Promise<void> {
    await this.working;
  }

  private roomFor(id: string): LiveRoom {
    const room = this.rooms.get(id) ?? new LiveRoom(id, this.parts);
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
      await this.read(emptied(this.toRead));
      await this.checkClock();
      await this.write();
      await this.announce(emptied(this.toAnnounce));
    }
    this.working = null;
  }

  private async read(rooms: readonly LiveRoom[]): Promise<void> {
    if (rooms.length === 0) return;
    // Whoever comes in during the read waits for the next, which may know more.
    const readers = rooms.map((room) => ({ room, newcomers: room.newcomers }));
    const news = await this.parts.store
      .read(new Map(rooms.map(({ id, seq }) => [id, seq])))
      .catch((error: unknown) => this.parts.log.error('readFailed', error));
    for (const { room, newcomers } of readers) {
      const found = news?.get(room.id);
      if (!news) this.putOff(room);
      else if (!found) this.close(room, 'noSuchRoom');
      else
        this.guarded(room, () => {
          room.hear(found);
          room.welcome(newcomers);
          if (newcomers.length > 0 || this.mayBeUnannounced) this.toAnnounce.add(room);
          room.tell();
        });
    }
    if (news && rooms.length >= this.rooms.size) this.mayBeUnannounced = false;
  }

  /** A node that has lost touch with the store must not stamp moves with the time that it last knew. */
  private async checkClock(): Promise<void> {
    const { clock, log } = this.parts;
    if (clock.isBeating || this.toWrite.size === 0) return;
    await clock.beat().catch((error: unknown) => {
      log.error('beatFailed', error);
      for (const room of this.toWrite) this.putOff(room);
    });
  }

  private async write(): Promise<void> {
    const proposals = new Map<LiveRoom, Proposal>();
    this.waitingCommands = 0;
    for (const room of this.toWrite) {
      if (room.seq < 0 && this.toRead.has(room)) continue;
      this.toWrite.delete(room);
      this.guarded(room, () => proposals.set(room, room.propose()));
    }
    const stored = await this.append([...proposals.values()]);
    for (const [room, proposal] of proposals) {
      if (!proposal.row || stored?.has(room.id)) {
        if (room.commit(proposal)) this.toAnnounce.add(room);
        this.guarded(room, () => room.tell());
      } else if (stored) {
        room.putBack(proposal.requests);
        this.toRead.add(room);
        this.toWrite.add(room);
      } else {
        // The row may be there after all. A resend finds out, by its id.
        this.refuse(proposal.requests, 'unavailable');
        this.toRead.add(room);
      }
    }
  }

  private async append(proposals: readonly Proposal[]): Promise<Set<string> | null> {
    const rows = proposals.map(({ row }) => row).filter((row) => row !== null);
    if (rows.length === 0) return null;
    try {
      if (this.parts.quota.isSpent) throw new Error('The storage limit has been reached');
      const stored = await this.parts.store.append(rows);
      this.failedAt = null;
      return stored;
    } catch (error) {
      this.failedAt = performance.now();
      this.parts.log.error('writeFailed', error);
      return null;
    }
  }

  private async announce(rooms: readonly LiveRoom[]): Promise<void> {
    for (const room of rooms) this.guarded(room, () => room.tell());
    if (rooms.length === 0 || !this.parts.store.peers) return;
    await this.parts.store.peers
      .announce(new Map(rooms.map((room) => [room.id, room.visitorsHere])))
      .catch((error: unknown) => {
        this.mayBeUnannounced = true;
        this.parts.log.error('announceFailed', error);
      });
  }

  /** The store is away. Those already in the room keep their board, and the others call again. */
  private putOff(room: LiveRoom): void {
    this.toWrite.delete(room);
    this.refuse(room.takeWaiting(), 'unavailable');
    for (const visitor of room.newcomers) room.dismiss(visitor, 'unavailable');
  }

  private refuse(requests: readonly Request[], refusal: 'busy' | 'unavailable'): void {
    for (const { visitor, command } of requests)
      visitor.refuse(command.id, refusal, this.parts.clock.now);
  }

  private close(room: LiveRoom, reason: Goodbye): void {
    for (const visitor of room.visitors) room.dismiss(visitor, reason);
    this.toWrite.delete(room);
    if (this.rooms.get(room.id) === room) this.rooms.delete(room.id);
  }

  /** A fault in one room must not reach the others in its batch. */
  private guarded(room: LiveRoom, work: () => unknown): void {
    try {
      work();
    } catch (error) {
      this.parts.log.error('roomDamaged', error, { room: shortId(room.id) });
      this.close(room, 'damaged');
    }
  }
}

function emptied(rooms: Set<LiveRoom>): LiveRoom[] {
  const all = [...rooms];
  rooms.clear();
  return all;
}
