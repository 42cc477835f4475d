import type { Cancel, Host } from '../shell/host.ts';
import type { SavedMemory } from './saved.ts';

type Reading = Pick<SavedMemory, 'elapsedMs' | 'runningAt'>;

/** Works from timestamps, because a phone suspends timers. */
export class Stopwatch {
  private bankedMs: number;
  /** It was saved while it ran, as it may still do in another tab. The time since then counts. */
  private leftRunningAt: number | undefined;
  private since: number | null = null;
  private cancelTick: Cancel | undefined;

  constructor(
    private readonly host: Host,
    saved: Reading,
    private readonly onSecond: () => void,
  ) {
    this.bankedMs = saved.elapsedMs;
    this.leftRunningAt = saved.runningAt;
  }

  get isRunning(): boolean {
    return this.since !== null;
  }

  reading(): Reading {
    const runningAt = this.isRunning ? this.host.date() : this.leftRunningAt;
    return { elapsedMs: Math.round(this.elapsedMs), runningAt };
  }

  run(isRunning: boolean): void {
    const { host, leftRunningAt } = this;
    this.bankedMs = this.elapsedMs;
    this.since = isRunning ? host.clock.now() : null;
    this.cancelTick?.();
    if (!isRunning) return;
    if (leftRunningAt !== undefined) this.bankedMs += Math.max(0, host.date() - leftRunningAt);
    this.leftRunningAt = undefined;
    this.cancelTick = host.clock.after(1000 - (this.bankedMs % 1000), () => {
      this.run(true);
      this.onSecond();
    });
  }

  private get elapsedMs(): number {
    const { since, host } = this;
    return this.bankedMs + (since === null ? 0 : Math.max(0, host.clock.now() - since));
  }
}
