import { setImmediate as nextTurn } from 'node:timers/promises';
import type { LiveRoom } from './live-room.ts';
import { type Steps, TimeSlicer } from './time-slicer.ts';

interface LoaderContext {
  /** Reads and applies the next page of each room. It never rejects. */
  read(rooms: readonly LiveRoom[]): Promise<void>;
  /** Asks for another read, which comes back here if the room is still behind. */
  reread(room: LiveRoom): void;
  onDamaged(room: LiveRoom, error: unknown): void;
}

/**
 * Reads and replays the rooms that are behind their logs. It works beside the scheduler's loop,
 * which leaves those rooms alone, so that no move waits for another room's log.
 */
export class RoomLoader {
  private readonly toRead = new Set<LiveRoom>();
  private readonly replaying = new Map<LiveRoom, Promise<void>>();
  private readonly slicer = new TimeSlicer();
  private reading: Promise<void> | null = null;

  constructor(private readonly context: LoaderContext) {}

  /** The reads and replays that are under way. */
  get work(): Promise<void>[] {
    return [...this.replaying.values(), ...(this.reading ? [this.reading] : [])];
  }

  load(room: LiveRoom): void {
    this.toRead.add(room);
    this.reading ??= this.readAll();
  }

  /** The room is read again afterwards, for its next page or for what has happened meanwhile. */
  finishReplay(room: LiveRoom, steps: Steps): void {
    const replay = this.slicer
      .run(steps)
      .catch((error: unknown) => this.context.onDamaged(room, error))
      .then(() => {
        this.replaying.delete(room);
        this.context.reread(room);
      });
    this.replaying.set(room, replay);
  }

  private async readAll(): Promise<void> {
    while (this.toRead.size > 0) {
      await nextTurn();
      const rooms = [...this.toRead].filter((room) => !this.replaying.has(room));
      this.toRead.clear();
      for (const room of rooms) if (!room.isBehind) this.context.reread(room);
      await this.context.read(rooms.filter(({ isBehind }) => isBehind));
    }
    this.reading = null;
  }
}
