import { createEngine } from '../../../engine/index.ts';
import { work } from '../../../play/thinking/work.ts';
import { sentIn } from '../message.ts';

declare const worker: WechatMiniprogram.Worker;

const engine = createEngine({ now: () => Date.now() });

worker.onMessage((job) => work(engine, sentIn(job), (reply) => worker.postMessage(reply)));
