import type { Cancel, Clock } from '../shell/host.ts';

/** Works from timestamps, because a phone suspends timers. */
export class Stopwatch {
  private since: number | null = null;
  private cancelTick: Cancel | undefined;

  constructor(
    private readonly clock: Clock,
    private bankedMs: number,
    private readonly onSecond: () => void,
  ) {}

  get elapsedMs(): number {
    return this.bankedMs + (this.since === null ? 0 : Math.max(0, this.clock.now() - this.since));
  }

  run(isRunning: boolean): void {
    this.bankedMs = this.elapsedMs;
    this.since = isRunning ? this.clock.now() : null;
    this.cancelTick?.();
    if (!isRunning) return;
    this.cancelTick = this.clock.after(1000 - (this.bankedMs % 1000), () => {
      this.run(true);
      this.onSecond();
    });
  }
}
