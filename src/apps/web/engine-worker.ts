import { createEngine } from '../../engine/index.ts';
import type { Job } from '../../play/thinking/job.ts';
import { work } from '../../play/thinking/work.ts';

const engine = createEngine({ now: () => performance.now() });

addEventListener('message', ({ data }: MessageEvent<Job>) =>
  work(engine, data, (reply) => postMessage(reply)),
);
