import { seededRandom } from '../core/random.ts';
import { unwrap } from '../core/result.ts';
import type { Analysis, Engine } from '../engine/index.ts';
import type { Job, Reply } from './job.ts';
import { openingChoice } from './opening-choice.ts';

/** The first depths take a few milliseconds, and are too weak to show or to play. */
const MIN_REPORTED_NODES = 1_500;

/** The whole task of the engine's thread. */
export function runJob(engine: Engine, job: Job, send: (reply: Reply) => void): void {
  // A thread hears nothing while it searches, so it sends its best so far without being asked.
  const onDepth = (analysis: Analysis): void => {
    if (analysis.nodes >= MIN_REPORTED_NODES) send({ analysis, isFinal: false });
  };
  send({ analysis: answer(engine, job, onDepth), isFinal: true });
}

function answer(engine: Engine, job: Job, onDepth: (analysis: Analysis) => void): Analysis {
  const { position } = job;
  if ('limits' in job) return unwrap(engine.search(position, { ...job.limits, onDepth }));
  const { level, seed, task } = job;
  if (!task) return unwrap(engine.chooseMove(position, { level, seed, onDepth }));
  const move = openingChoice(engine, position, task, seededRandom(seed + position.moves.length));
  return { move, score: 0, win: false, line: [move], depth: 0, nodes: 0 };
}
