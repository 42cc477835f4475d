import { LONGEST_BEAT_MS, type Store, type StoreTime } from './store/store.ts';

/** The store's time, as of the last beat and run on from there. */
export class ServiceClock {
  private times: StoreTime = { wallMs: 0, serviceMs: 0 };
  private beatAt = Number.NEGATIVE_INFINITY;

  constructor(private readonly store: Store) {}

  get isBeating(): boolean {
    return this.sinceBeat <= LONGEST_BEAT_MS;
  }

  /** What games' clocks run by. It stands still while the store is away. */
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
