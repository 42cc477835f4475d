import type { Limits } from './limits.ts';
import type { Log } from './log.ts';
import type { Quota } from './quota.ts';
import type { ServiceClock } from './service-clock.ts';
import type { Store } from './store/store.ts';

/** What every piece of a node works with. */
export interface Services {
  readonly store: Store;
  readonly clock: ServiceClock;
  readonly quota: Quota;
  readonly limits: Limits;
  readonly log: Log;
  readonly behindProxy: boolean;
}
