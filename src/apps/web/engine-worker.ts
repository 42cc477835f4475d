import type { Job } from '../../analysis/job.ts';
import { runJob } from '../../analysis/run-job.ts';
import { createEngine } from '../../engine/index.ts';

const engine = createEngine({ now: () => performance.now() });

addEventListener('message', ({ data }: MessageEvent<Job>) =>
  runJob(engine, data, (reply) => postMessage(reply)),
);
