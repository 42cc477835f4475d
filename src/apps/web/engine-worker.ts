// The engine without its network, which is most of the download.
import { engineWith } from '../../engine/engine.ts';
import { answerJobs } from './engine-jobs.ts';

answerJobs(engineWith({ now: () => performance.now() }));
