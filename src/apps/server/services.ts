import type { Limits } from './limits.ts';
import type { Log } from './log.ts';
import type { Quota } from './quota.ts';
import type { ServiceClock } from './service-clock.ts';
import type { Store } from './store/store.ts';

/** The services and settings that a node's components share. */
export interface Services {
  readonly store: Store;
  readonly clock: ServiceClock;
  readonly quota: Quota;
  readonly limits: Limits;
  readonly log: Log;
  readonly behindProxy: boolean;
}
