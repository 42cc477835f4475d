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
