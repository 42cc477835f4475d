import type { Cancel, Clock } from './host.ts';

/** Named timers. Setting one again replaces it. */
export class Timers<Name extends string> {
  private readonly pending = new Map<Name, Cancel>();

  constructor(private readonly clock: Clock) {}

  set(name: Name, ms: number, action: () => void): void {
    this.cancel(name);
    this.pending.set(name, this.clock.after(ms, action));
  }

  cancel(name: Name): void {
    this.pending.get(name)?.();
    this.pending.delete(name);
  }

  cancelAll(): void {
    for (const name of Array.from(this.pending.keys())) this.cancel(name);
  }
}

/** Works from timestamps, because a phone suspends timers. */
export class Stopwatch {
  private since: number | null = null;

  constructor(
    private readonly clock: Clock,
    private bankedMs: number,
  ) {}

  get running(): boolean {
    return this.since !== null;
  }

  get elapsedMs(): number {
    return this.bankedMs + (this.since === null ? 0 : Math.max(0, this.clock.now() - this.since));
  }

  run(running: boolean): void {
    this.bankedMs = this.elapsedMs;
    this.since = running ? this.clock.now() : null;
  }
}

export function formatTime(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  return `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, '0')}`;
}
