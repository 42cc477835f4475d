import { seededRandom } from '../core/random.ts';
import { unwrap } from '../core/result.ts';
import type { Engine } from '../engine/index.ts';
import type { Job, Reply } from './job.ts';
import { openingChoice } from './opening-choice.ts';

/** The levels up to this one answer before anyone could tap Stop. */
const LAST_QUICK_LEVEL = 4;

/** The whole task of the engine's thread. */
export function runJob(engine: Engine, job: Job, send: (reply: Reply) => void): void {
  if ('limits' in job) {
    send({ analysis: unwrap(engine.search(job.position, job.limits)), isFinal: true });
    return;
  }
  if (job.task) {
    const random = seededRandom(job.seed + job.position.moves.length);
    const move = openingChoice(engine, job.position, job.task, random);
    send({
      analysis: { move, score: 0, win: false, line: [move], depth: 0, nodes: 0 },
      isFinal: true,
    });
    return;
  }
  // A thread hears nothing while it searches, so it cannot be asked for its best move so far.
  for (let level = Math.min(job.level, LAST_QUICK_LEVEL); level <= job.level; level++) {
    const analysis = unwrap(engine.chooseMove(job.position, { level, seed: job.seed }));
    send({ analysis, isFinal: level === job.level });
  }
}
