import { EngineClient } from '../../client/engine/index.ts';
import { wxHost } from './host.ts';
import { sentIn } from './message.ts';

/** One for all the pages, because WeChat allows one worker at a time. */
export const engine = new EngineClient(({ onReply, onDeath }, deaths) => {
  // On iOS the experimental worker is several times faster, but the system may kill it.
  const worker = wx.createWorker('workers/engine.js', { useExperimentalWorker: deaths === 0 });
  worker.onMessage((reply) => onReply(sentIn(reply)));
  worker.onProcessKilled(onDeath);
  return { post: (job) => worker.postMessage(job), terminate: () => worker.terminate() };
}, wxHost.clock);
