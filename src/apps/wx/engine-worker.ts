import { runJob } from '../../analysis/run-job.ts';
import { engineWith } from '../../engine/engine.ts';
import { sentIn } from './message.ts';

declare const worker: Pick<ReturnType<typeof wx.createWorker>, 'onMessage' | 'postMessage'>;

// WeChat has no standard WebAssembly, so the network is left out of the package.
const engine = engineWith({ now: () => Date.now() });

worker.onMessage((job) => runJob(engine, sentIn(job), (reply) => worker.postMessage(reply)));
