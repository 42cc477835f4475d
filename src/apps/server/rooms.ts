import type { IncomingMessage } from 'node:http';
import { clientAddress } from './client-address.ts';
import { Gateway } from './gateway.ts';
import { Hub } from './hub.ts';
import type { Limits } from './limits.ts';
import type { Log } from './log.ts';
import { roomRoutes } from './routes.ts';
import { ServiceClock } from './service-clock.ts';
import type { Store } from './store/store.ts';
import { Sweeper } from './sweeper.ts';

export interface RoomOptions {
  readonly store: Store;
  readonly limits: Limits;
  readonly log: Log;
  readonly behindProxy: boolean;
}

/** What the routes and the sockets both work with. */
export interface Parts extends RoomOptions {
  readonly clock: ServiceClock;
  readonly hub: Hub;
  addressOf(request: IncomingMessage): string;
}

export interface Rooms {
  readonly routes: ReturnType<typeof roomRoutes>;
  readonly gateway: Gateway;
  readonly hub: Hub;
  isReady(): boolean;
  /** Answers the commands that are under way, and then closes the store. */
  close(): Promise<void>;
}

export async function openRooms(options: RoomOptions): Promise<Rooms> {
  const { store, limits, log, behindProxy } = options;
  const clock = new ServiceClock(store);
  await clock.beat();
  const hub = new Hub(store, clock, limits, log);
  const addressOf = (request: IncomingMessage): string => clientAddress(request, behindProxy);
  const parts = { ...options, clock, hub, addressOf };
  const gateway = new Gateway(parts);
  const sweeper = new Sweeper(store, hub, clock, log);
  return {
    routes: roomRoutes(parts),
    gateway,
    hub,
    isReady: () => clock.isBeating,
    async close() {
      await sweeper.stop();
      await gateway.close(() => hub.drained());
      await store.close();
    },
  };
}
