import type { Host } from '../shell/host.ts';
import { Timers } from '../shell/timers.ts';
import type { Connection } from './connection.ts';

/** The server's time has stopped if it has fallen this far behind the device's since the last update. */
const BEHIND_MS = 750;
const RECHECK_MS = 1000;

type Source = Pick<Connection, 'now' | 'isOnline' | 'isPutOff' | 'wake'>;

/** The time that a room's clocks show. Like the server's own, it stands still in an outage. */
export class RoomClock {
  private source: Source | null = null;
  private stoppedAt: number | null = null;
  private isBehind = false;
  private last: { readonly server: number; readonly device: number } | null = null;
  private readonly timers: Timers<'recheck'>;

  constructor(private readonly clock: Host['clock']) {
    this.timers = new Timers(clock);
  }

  get now(): number {
    return this.stoppedAt ?? this.source?.now ?? 0;
  }

  get isStopped(): boolean {
    return this.stoppedAt !== null;
  }

  /** It takes the connection after each of its changes, and `null` once the room has been left. */
  follow(source: Source | null): void {
    this.source = source;
    if (!source?.isOnline) {
      this.stoppedAt = this.now;
      this.last = null;
      this.isBehind = false;
      this.timers.cancelAll();
      return;
    }
    this.compare(source.now);
    this.stoppedAt = this.isBehind || source.isPutOff ? source.now : null;
    // A server that has lost its database still answers, and does not say when it has it back.
    if (this.isStopped) this.timers.set('recheck', RECHECK_MS, () => source.wake());
  }

  private compare(server: number): void {
    const { last } = this;
    const device = this.clock.now();
    if (last && device - last.device < BEHIND_MS) return;
    this.isBehind = last !== null && device - last.device - (server - last.server) >= BEHIND_MS;
    this.last = { server, device };
  }
}
