import { setTimeout as sleep } from 'node:timers/promises';
import { shortId } from './log.ts';
import type { RoomScheduler } from './room-scheduler.ts';
import type { Services } from './services.ts';

const BEAT_MS = 1000;
/** Clients resend more often than this, so a store that refuses moves keeps the clocks stopped. */
const AFTER_FAILURE_MS = 4000;

/**
 * Does a node's work of each second: it advances the clock, ends overdue games and deletes old
 * rooms.
 */
export class Sweeper {
  private readonly stopping = new AbortController();
  private readonly running = this.run();

  constructor(
    private readonly services: Services,
    private readonly scheduler: RoomScheduler,
  ) {}

  async stop(): Promise<void> {
    this.stopping.abort();
    await this.running;
  }

  private async run(): Promise<void> {
    const { signal } = this.stopping;
    while (await sleep(BEAT_MS, true, { signal }).catch(() => false)) {
      await this.sweep().catch((error: unknown) => this.services.log.error('sweepFailed', error));
    }
  }

  private async sweep(): Promise<void> {
    const { scheduler } = this;
    const { store, clock, quota, log } = this.services;
    scheduler.forgetIdle();
    // Notifications can be lost, and a node that dies does not announce that its viewers have gone.
    if (store.peers) scheduler.reread(null);
    if (scheduler.failedAt === null || performance.now() - scheduler.failedAt > AFTER_FAILURE_MS) {
      await clock.beat();
      for (const id of await store.overdue(clock.now)) scheduler.wake(id);
      scheduler.followAbsences();
    }
    const expired = await store.expire(clock.wallMs, (id, error) =>
      log.error('roomDamaged', error, { room: shortId(id) }),
    );
    if (expired.length > 0) log.info('expired', { rooms: expired.length });
    scheduler.reread(expired);
    await quota.recountIfDue();
  }
}
