import { Gateway } from './gateway.ts';
import { Hub } from './hub.ts';
import type { Parts } from './parts.ts';
import { Quota } from './quota.ts';
import { roomRoutes } from './routes.ts';
import { ServiceClock } from './service-clock.ts';
import { Sweeper } from './sweeper.ts';

export interface Rooms {
  readonly routes: ReturnType<typeof roomRoutes>;
  readonly gateway: Gateway;
  readonly hub: Hub;
  isReady(): boolean;
  /** Answers the commands that are under way, and then closes the store. */
  close(): Promise<void>;
}

export async function openRooms(options: Omit<Parts, 'clock' | 'quota'>): Promise<Rooms> {
  const { store, limits } = options;
  const clock = new ServiceClock(store);
  const quota = new Quota(store, limits.storageBytes);
  await Promise.all([clock.beat(), quota.recountIfDue()]);
  const parts = { ...options, clock, quota };
  const hub = new Hub(parts);
  const gateway = new Gateway(parts, hub);
  const sweeper = new Sweeper(parts, hub);
  return {
    routes: roomRoutes(parts),
    gateway,
    hub,
    isReady: () => clock.isBeating,
    async close() {
      await sweeper.stop();
      await gateway.close();
      await store.close();
    },
  };
}
