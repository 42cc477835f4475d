import { isSame } from '../../core/json.ts';
import type { App } from '../shell/app.ts';
import { formatRoute, parseRoute, type Route } from '../shell/route.ts';
import { Timers } from '../shell/timers.ts';
import type { CurrentBoard } from './current-board.ts';
import { type KeptRoom, keepRoom, keptRoom, readRoom, roomItemId } from './kept-room.ts';

/** A class joins all at once, so changes are gathered for this long. */
const GATHER_MS = 1000;

/** Keeps a room's item up to date during one visit. */
export class RoomKeeper {
  private unsaved: (() => KeptRoom) | null = null;
  private saved: KeptRoom | null = null;
  private readonly timers: Timers<'save'>;

  constructor(private readonly app: App) {
    this.timers = new Timers(app.host.clock);
  }

  follow(current: CurrentBoard, onlyWatches: boolean, key?: string): void {
    if (!this.unsaved) this.timers.set('save', GATHER_MS, () => this.save());
    this.unsaved = () => {
      const { id, code, game } = current.room;
      const { subtitle, players, result, score } = current.board.summary();
      const before = keptRoom(this.app, id);
      const latest = {
        result: result ? formatRoute(result) : before?.result,
        score: score ?? before?.score,
        // A teacher who tries the pupils' link must not lose their own.
        key: key ?? before?.key,
      };
      return { id, code, game, subtitle, players, onlyWatches, ...latest };
    };
    if (!this.saved) this.save();
  }

  /** Saves what has been gathered. */
  save(): void {
    const data = this.unsaved?.();
    this.unsaved = null;
    this.timers.cancelAll();
    if (!data || isSame(data, this.saved)) return;
    this.saved = data;
    keepRoom(this.app, data);
  }

  /** Notes that the server no longer has a room. */
  expire(room: string): void {
    this.save();
    const { collection } = this.app;
    const item = collection.get(roomItemId(room));
    const data = readRoom(item);
    if (!item || !data || data.hasExpired || item.deletedAt !== null) return;
    collection.save({ id: item.id, kind: 'room', data: { ...data, hasExpired: true } });
  }

  keyOf(room: string): string | undefined {
    return keptRoom(this.app, room)?.key;
  }

  resultOf(room: string): Route | null {
    const result = keptRoom(this.app, room)?.result;
    return result ? parseRoute(result) : null;
  }
}
