import { chunk, range } from '../../../src/core/list.ts';
import { type Random, seededRandom } from '../../../src/core/random.ts';
import * as layout from '../../../src/engine/network/layout.ts';
import { type Game, isHeldOut } from '../games.ts';
import { shuffleInPlace } from '../shuffle.ts';
import { samplesOf } from './samples.ts';
import { type Losses, Trainer } from './trainer.ts';

const BATCH = 512;
const RATE = 0.01;
/** The share of the training over which the rate climbs to its top. It then falls to zero. */
const WARM_UP = 0.02;

/** Where each run of weights starts, how large its first values are, and its share of the rate. */
const SECTIONS = [
  { start: 0, spread: 0.1, rate: 0.3 },
  { start: layout.SHAPE_PAIR_PARTS * layout.FEATURES, spread: 0.02, rate: 1 },
  { start: layout.GATES, spread: 0, rate: 1 },
  { start: layout.OFFSET_WEIGHTS, spread: 0, rate: 1 },
  { start: layout.FIRST_LAYER, spread: 0.2, rate: 0.5 },
  { start: layout.PLAN_LAYER, spread: 0.02, rate: 0.3 },
  { start: layout.PLAN_BIASES, spread: 0.2, rate: 1 },
];

export interface Progress extends Losses {
  readonly epoch: number;
  readonly positions: number;
}

/** Trains a network from nothing, and reports the losses on the held-out games. Deterministic. */
export function train(
  code: Uint8Array<ArrayBuffer>,
  games: readonly Game[],
  epochs: number,
  report: (progress: Progress) => void,
): number[] {
  const training = games.filter((game) => !isHeldOut(game)).flatMap(samplesOf);
  const heldOut = games.filter(isHeldOut).flatMap(samplesOf);
  const random = seededRandom(1);
  const trainer = newTrainer(code, random);
  for (let epoch = 0; epoch < epochs; epoch++) {
    shuffleInPlace(training, random);
    const batches = chunk(training, BATCH);
    batches.forEach((batch, index) => {
      const done = (epoch + (index + 0.5) / batches.length) / epochs;
      trainer.learn(batch, RATE * Math.min(done / WARM_UP, 1 - done));
    });
    report({ epoch: epoch + 1, positions: training.length, ...trainer.measure(heldOut) });
  }
  return trainer.weights;
}

function newTrainer(code: Uint8Array<ArrayBuffer>, random: Random): Trainer {
  const sections = range(layout.WEIGHT_COUNT).map(
    (index) => SECTIONS.findLast(({ start }) => start <= index)!,
  );
  return new Trainer(
    code,
    sections.map(({ spread }) => spread * (2 * random() - 1)),
    sections.map(({ rate }) => rate),
  );
}
