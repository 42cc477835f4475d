import type { Store } from './store/store.ts';

/** Adding up many rooms is slow, so a count is followed by a pause this many times as long. */
const PAUSE_FACTOR = 200;
const LONGEST_PAUSE_MS = 10_000;
/** Storage is full from this share on. The rest is for games that outlast their estimates. */
const FULL_SHARE = 0.9;

/** How much of the storage limit is in use: the last count, and what this node has added since. */
export class Quota {
  private countedBytes = 0;
  private addedBytes = 0;
  private recountAt = 0;

  constructor(
    private readonly store: Store,
    private readonly limitBytes: number,
  ) {}

  get isFull(): boolean {
    return this.countedBytes + this.addedBytes >= this.limitBytes * FULL_SHARE;
  }

  fits(bytes: number): boolean {
    return this.countedBytes + this.addedBytes + bytes <= this.limitBytes;
  }

  admitsNewGame(bytes: number): boolean {
    return !this.isFull && this.fits(bytes);
  }

  /** A negative number gives space back. */
  add(bytes: number): void {
    this.addedBytes += bytes;
  }

  /** This finds what other nodes have added, and what has expired. */
  async recountIfDue(): Promise<void> {
    const startedAt = performance.now();
    if (startedAt < this.recountAt) return;
    const { addedBytes } = this;
    this.countedBytes = await this.store.bytesUsed();
    this.addedBytes -= addedBytes;
    const tookMs = performance.now() - startedAt;
    this.recountAt = startedAt + Math.min(PAUSE_FACTOR * tookMs, LONGEST_PAUSE_MS);
  }
}
