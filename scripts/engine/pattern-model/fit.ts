import { chunk, range } from '../../../src/core/list.ts';
import { seededRandom } from '../../../src/core/random.ts';
import {
  FEATURES,
  LANES,
  PARTS,
  partsOf,
  WEIGHT_UNIT,
  type Weights,
} from '../../../src/engine/pattern-model/layout.ts';
import { PATTERNS } from '../../../src/engine/patterns.ts';
import type { Game } from '../games.ts';
import { shuffleInPlace } from '../shuffle.ts';
import { learnChance, learnMove, type Network, type Tensor } from './gradients.ts';
import { priorWeights, toWhole } from './prior.ts';
import { ROWS, type Sample, samplesOf } from './samples.ts';

const BATCH = 1024;
const RATE = 0.01;
const DECAY = 0.05;
/** One game in so many is kept out of the fit, to show whether the rest generalise. */
const HELD_OUT = 25;

const ROW_PARTS = range(ROWS).map((row) => partsOf(row % PATTERNS.length, row >= PATTERNS.length));

/** Fits the evaluation to winning chances and the policy to the moves chosen. Deterministic. */
export function fit(
  games: readonly Game[],
  epochs: number,
  report: (line: string) => void,
): Weights {
  const training = games.filter((_, index) => index % HELD_OUT !== 0).flatMap(samplesOf);
  const heldOut = games.filter((_, index) => index % HELD_OUT === 0).flatMap(samplesOf);
  report(`${training.length} positions to fit, ${heldOut.length} held out`);

  const prior = priorWeights();
  const parts = new Adam(prior.parts, partRates(training));
  const heads = new Adam(prior.heads);
  const contexts = new Adam(prior.contexts);
  const rows = {
    values: new Float64Array(ROWS * LANES),
    gradients: new Float64Array(ROWS * LANES),
  };
  const network = { rows, heads, contexts };
  const usedRows = rowsIn([...training, ...heldOut]);
  const random = seededRandom(1);

  for (let epoch = 0; epoch < epochs; epoch++) {
    shuffleInPlace(training, random);
    const batches = chunk(training, BATCH);
    batches.forEach((batch, index) => {
      sumParts(parts, rows, usedRows);
      learn(network, batch);
      spreadGradients(rows, parts, usedRows);
      const left = 1 - (epoch + index / batches.length) / epochs;
      for (const tensor of [parts, heads, contexts]) tensor.step(RATE * left);
    });
    report(`epoch ${epoch + 1}: held-out ${learn(network, heldOut)}`);
    for (const tensor of [rows, heads, contexts]) tensor.gradients.fill(0);
  }
  return {
    parts: toWhole(parts.values),
    heads: toWhole(heads.values),
    contexts: toWhole(contexts.values),
  };
}

function learn(network: Network, samples: readonly Sample[]): string {
  let chanceLoss = 0;
  let moveLoss = 0;
  for (const sample of samples) {
    chanceLoss += learnChance(network, sample) / samples.length;
    moveLoss += learnMove(network, sample) / samples.length;
  }
  return `loss ${chanceLoss.toFixed(4)} on chances, ${moveLoss.toFixed(4)} on moves`;
}

/** The Adam optimiser, with a pull toward the starting values. */
class Adam implements Tensor {
  readonly values: Float64Array;
  readonly gradients: Float64Array;
  private readonly start: Float64Array;
  private readonly means: Float64Array;
  private readonly squares: Float64Array;
  private steps = 0;

  constructor(
    start: ArrayLike<number>,
    private readonly rates = new Float64Array(start.length).fill(1),
  ) {
    this.start = Float64Array.from(start, (weight) => weight / WEIGHT_UNIT);
    this.values = this.start.slice();
    this.gradients = new Float64Array(start.length);
    this.means = new Float64Array(start.length);
    this.squares = new Float64Array(start.length);
  }

  step(rate: number): void {
    const { values, gradients, means, squares, rates, start } = this;
    const warmth = 1 - 0.995 ** ++this.steps;
    for (let index = 0; index < values.length; index++) {
      const gradient = gradients[index]!;
      means[index]! += 0.1 * (gradient - means[index]!);
      squares[index]! += 0.005 * (gradient * gradient - squares[index]!);
      // The constant keeps a weight that few positions speak of from taking full steps.
      const push = means[index]! / (Math.sqrt(squares[index]! / warmth) + 0.3);
      values[index]! -= rate * (rates[index]! * push + DECAY * (values[index]! - start[index]!));
    }
    gradients.fill(0);
  }
}

/** A part that is summed over hundreds of cells must take smaller steps than one seen once. */
function partRates(samples: readonly Sample[]): Float64Array<ArrayBuffer> {
  const some = samples.filter((_, index) => index % 50 === 0);
  const squares = new Float64Array(PARTS);
  for (const { counts, theirsStart } of some) {
    const uses = new Float64Array(PARTS);
    for (let index = 0; index < theirsStart; index += 2) {
      for (const part of ROW_PARTS[counts[index]!]!) uses[part]! += counts[index + 1]!;
    }
    for (let part = 0; part < PARTS; part++) squares[part]! += uses[part]! ** 2 / some.length;
  }
  return Float64Array.from({ length: PARTS * LANES }, (_, index) =>
    index % LANES < FEATURES ? 1 / Math.sqrt(4 + squares[Math.floor(index / LANES)]!) : 1,
  );
}

function rowsIn(samples: readonly Sample[]): number[] {
  const isUsed = new Uint8Array(ROWS);
  for (const { counts } of samples) {
    for (let index = 0; index < counts.length; index += 2) isUsed[counts[index]!] = 1;
  }
  return range(ROWS).filter((row) => isUsed[row]);
}

function sumParts(parts: Tensor, rows: Tensor, usedRows: readonly number[]): void {
  rows.values.fill(0);
  for (const row of usedRows) {
    for (const part of ROW_PARTS[row]!) addLanes(parts.values, part, rows.values, row);
  }
}

function spreadGradients(rows: Tensor, parts: Tensor, usedRows: readonly number[]): void {
  for (const row of usedRows) {
    for (const part of ROW_PARTS[row]!) addLanes(rows.gradients, row, parts.gradients, part);
  }
  rows.gradients.fill(0);
}

function addLanes(source: Float64Array, from: number, target: Float64Array, to: number): void {
  for (let lane = 0; lane < LANES; lane++)
    target[to * LANES + lane]! += source[from * LANES + lane]!;
}
