import type { Store } from './store/store.ts';

/** Adding up every room is too slow to do for each write. */
const RECOUNT_MS = 10_000;
/** New rooms may fill this share. The rest is kept for the games that are under way. */
const SHARE_FOR_NEW_ROOMS = 0.9;

/** An estimate of how much of the storage limit is in use. */
export class Quota {
  private usedBytes = 0;
  private countedAt = Number.NEGATIVE_INFINITY;

  constructor(
    private readonly store: Store,
    private readonly limitBytes: number,
  ) {}

  get isSpent(): boolean {
    return this.usedBytes >= this.limitBytes;
  }

  /** Reserves the bytes if they fit, and gives whether they did. */
  takeForNewRoom(bytes: number): boolean {
    const fits = this.usedBytes + bytes <= this.limitBytes * SHARE_FOR_NEW_ROOMS;
    if (fits) this.usedBytes += bytes;
    return fits;
  }

  async recountIfDue(): Promise<void> {
    if (performance.now() - this.countedAt < RECOUNT_MS) return;
    this.usedBytes = await this.store.bytesUsed();
    this.countedAt = performance.now();
  }
}
