import { setTimeout as sleep } from 'node:timers/promises';
import type { Hub } from './hub.ts';
import type { Parts } from './parts.ts';

const BEAT_MS = 1000;
/** Clients resend more often than this, so a store that refuses moves keeps the clocks stopped. */
const AFTER_FAILURE_MS = 4000;

/** What every node does each second, whether or not anyone is playing. */
export class Sweeper {
  private readonly stopping = new AbortController();
  private readonly running = this.run();

  constructor(
    private readonly parts: Parts,
    private readonly hub: Hub,
  ) {}

  async stop(): Promise<void> {
    this.stopping.abort();
    await this.running;
  }

  private async run(): Promise<void> {
    const { signal } = this.stopping;
    while (await sleep(BEAT_MS, true, { signal }).catch(() => false)) {
      await this.sweep().catch((error: unknown) => this.parts.log.error('sweepFailed', error));
    }
  }

  private async sweep(): Promise<void> {
    const { hub } = this;
    const { store, clock, quota, log } = this.parts;
    hub.forgetIdle();
    // Hints can be lost, and a node that dies says nothing of its visitors.
    if (store.peers) hub.reread(null);
    if (hub.failedAt === null || performance.now() - hub.failedAt > AFTER_FAILURE_MS) {
      await clock.beat();
      for (const id of await store.overdue(clock.now)) hub.wake(id);
    }
    const expired = await store.expire(clock.wallMs);
    if (expired.length > 0) log.info('expired', { rooms: expired.length });
    hub.reread(expired);
    await quota.recountIfDue();
  }
}
