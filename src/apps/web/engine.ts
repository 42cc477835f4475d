import { EngineClient } from '../../client/engine/index.ts';
import { browserHost } from './host.ts';

export const engine = new EngineClient(({ onReply, onDeath }, deaths, withNetwork) => {
  // If the network will not load, the engine that does may still be in the cache.
  const worker =
    withNetwork && deaths < 2
      ? new Worker(new URL('./network-worker.ts', import.meta.url), { type: 'module' })
      : new Worker(new URL('./engine-worker.ts', import.meta.url), { type: 'module' });
  worker.onmessage = ({ data }) => onReply(data);
  worker.onerror = (event) => {
    event.preventDefault();
    onDeath();
  };
  return { post: (job) => worker.postMessage(job), terminate: () => worker.terminate() };
}, browserHost.clock);
