import type { Engine, EngineOptions } from './api.ts';
import { engineWith } from './engine.ts';
import { loadNetwork } from './network/network.ts';

/** An engine that uses the network wherever the host can run it. */
export function createEngine(options: EngineOptions): Engine {
  return engineWith(options, loadNetwork());
}
