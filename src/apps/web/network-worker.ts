import { createEngine } from '../../engine/index.ts';
import { answerJobs } from './engine-jobs.ts';

answerJobs(createEngine({ now: () => performance.now() }));
