import type { Job } from '../../analysis/job.ts';
import { runJob } from '../../analysis/run-job.ts';
import type { Engine } from '../../engine/api.ts';

/** Makes this worker answer the page's jobs. */
export function answerJobs(engine: Engine): void {
  addEventListener('message', ({ data }: MessageEvent<Job>) =>
    runJob(engine, data, (reply) => postMessage(reply)),
  );
}
