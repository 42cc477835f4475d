import { runJob } from '../../../analysis/run-job.ts';
import { createEngine } from '../../../engine/index.ts';
import { sentIn } from '../message.ts';

declare const worker: WechatMiniprogram.Worker;

const engine = createEngine({ now: () => Date.now() });

worker.onMessage((job) => runJob(engine, sentIn(job), (reply) => worker.postMessage(reply)));
