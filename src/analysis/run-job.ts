import { seededRandom } from '../core/random.ts';
import { unwrap } from '../core/result.ts';
import type { Analysis, Engine, SearchLimits } from '../engine/index.ts';
import type { Job, Message } from './job.ts';
import { openingChoice } from './opening-choice.ts';

/** The first depths take a few milliseconds, and are too weak to show or to play. */
const MIN_REPORTED_NODES = 1_500;
/** About five seconds. */
const POLLS_PER_HEARTBEAT = 2_500;

/** The whole task of the engine's thread. */
export function runJob(engine: Engine, job: Job, send: (message: Message) => void): void {
  // A thread hears nothing while it searches, so it sends its best so far without being asked.
  const onDepth = (analysis: Analysis): void => {
    if (analysis.nodes >= MIN_REPORTED_NODES) send({ analysis, isFinal: false });
  };
  let polls = 0;
  const shouldStop = (): boolean => {
    if (++polls % POLLS_PER_HEARTBEAT === 0) send({ isHeartbeat: true });
    return false;
  };
  send({ analysis: answer(engine, job, { onDepth, shouldStop }), isFinal: true });
}

function answer(engine: Engine, job: Job, hooks: SearchLimits): Analysis {
  const { position } = job;
  if ('limits' in job) return unwrap(engine.search(position, { ...job.limits, ...hooks }));
  const { level, seed, task } = job;
  if (!task) return unwrap(engine.chooseMove(position, { level, seed, onDepth: hooks.onDepth }));
  const move = openingChoice(engine, position, task, seededRandom(seed + position.moves.length));
  return { move, score: 0, win: false, line: [move], depth: 0, nodes: 0 };
}
