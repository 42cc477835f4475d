import { LONGEST_BEAT_MS, type Store, type StoreTime } from './store/store.ts';

/**
 * The store's time. A beat reads and advances it, and this node's own timer fills in between beats.
 */
export class ServiceClock {
  private times: StoreTime = { wallMs: 0, serviceMs: 0 };
  private beatAt = Number.NEGATIVE_INFINITY;

  constructor(private readonly store: Store) {}

  get isBeating(): boolean {
    return this.sinceBeat <= LONGEST_BEAT_MS;
  }

  /** The service time, by which game clocks run. It stands still while the store is unreachable. */
  get now(): number {
    return Math.round(this.times.serviceMs + Math.min(this.sinceBeat, LONGEST_BEAT_MS));
  }

  get wallMs(): number {
    return Math.round(this.times.wallMs + this.sinceBeat);
  }

  async beat(): Promise<void> {
    const askedAt = performance.now();
    this.times = await this.store.beat();
    this.beatAt = askedAt;
  }

  private get sinceBeat(): number {
    return performance.now() - this.beatAt;
  }
}
