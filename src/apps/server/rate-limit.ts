import type { Rate } from './limits.ts';

const TIDY_MS = 10_000;

/** A token bucket for each key, kept as the time at which it will be full again. */
export class RateLimit {
  private readonly fullAt = new Map<string, number>();
  private tidiedAt = 0;

  constructor(
    private readonly rate: Rate,
    private readonly now: () => number = () => performance.now(),
  ) {}

  private allows(key: string, amount = 1): boolean {
    const owed = ((this.fullAt.get(key) ?? 0) - this.now()) * (this.rate.perSecond / 1000);
    return Math.max(0, owed) + amount <= this.rate.burst;
  }

  /** Takes the amount if the bucket holds it all, and gives whether it did. */
  take(key: string, amount = 1): boolean {
    if (!this.allows(key, amount)) return false;
    const now = this.now();
    const from = Math.max(now, this.fullAt.get(key) ?? 0);
    this.fullAt.set(key, from + (amount * 1000) / this.rate.perSecond);
    if (now - this.tidiedAt > TIDY_MS) this.forgetFull(now);
    return true;
  }

  giveBack(key: string): void {
    this.fullAt.set(key, (this.fullAt.get(key) ?? 0) - 1000 / this.rate.perSecond);
  }

  private forgetFull(now: number): void {
    this.tidiedAt = now;
    for (const [key, fullAt] of this.fullAt) if (fullAt <= now) this.fullAt.delete(key);
  }
}
