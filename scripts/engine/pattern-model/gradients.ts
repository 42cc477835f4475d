import {
  CONTEXT_SIZE,
  FEATURES,
  HEAD_SIZE,
  LANES,
  OFFSETS,
  OUR_OFFSETS,
  THEIR_OFFSETS,
  UNIT_SIZE,
} from '../../../src/engine/pattern-model/layout.ts';
import { PATTERNS } from '../../../src/engine/patterns.ts';
import { SHAPES } from '../../../src/engine/shapes.ts';
import { ROWS, type Sample } from './samples.ts';

// The engine's evaluation and policy again, in floating point. Each function returns a sample's
// cross-entropy, and adds its slope to the gradients.

export interface Tensor {
  readonly values: Float64Array;
  readonly gradients: Float64Array;
}

export interface Network {
  /** `LANES` numbers for each row. */
  readonly rows: Tensor;
  readonly heads: Tensor;
  readonly contexts: Tensor;
}

const inputs = new Float64Array(2 * FEATURES);
const inputSlopes = new Float64Array(2 * FEATURES);
const activations = new Float64Array(HEAD_SIZE);

export function learnChance({ rows, heads }: Network, sample: Sample): number {
  const { counts, theirsStart, chance } = sample;
  const { values: lanes, gradients: laneSlopes } = rows;
  const { values: weights, gradients: weightSlopes } = heads;
  inputs.fill(0);
  for (let index = 0; index < counts.length; index += 2) {
    const [row, count] = [counts[index]! * LANES, counts[index + 1]!];
    const first = index < theirsStart ? 0 : FEATURES;
    for (let lane = 0; lane < FEATURES; lane++) inputs[first + lane]! += count * lanes[row + lane]!;
  }
  const head = sample.head * HEAD_SIZE;
  let logit = 0;
  for (let unit = head; unit < head + HEAD_SIZE; unit += UNIT_SIZE) {
    let sum = weights[unit]!;
    for (let input = 0; input < 2 * FEATURES; input++)
      sum += weights[unit + 2 + input]! * inputs[input]!;
    activations[unit - head] = unit === head ? sum : Math.max(0, sum);
    logit += activations[unit - head]! * weights[unit + 1]!;
  }

  const error = 1 / (1 + Math.exp(-logit)) - chance;
  inputSlopes.fill(0);
  for (let unit = head; unit < head + HEAD_SIZE; unit += UNIT_SIZE) {
    if (activations[unit - head] === 0) continue;
    const slope = error * weights[unit + 1]!;
    weightSlopes[unit]! += slope;
    weightSlopes[unit + 1]! += error * activations[unit - head]!;
    for (let input = 0; input < 2 * FEATURES; input++) {
      weightSlopes[unit + 2 + input]! += slope * inputs[input]!;
      inputSlopes[input]! += slope * weights[unit + 2 + input]!;
    }
  }
  for (let index = 0; index < counts.length; index += 2) {
    const [row, count] = [counts[index]! * LANES, counts[index + 1]!];
    const first = index < theirsStart ? 0 : FEATURES;
    for (let lane = 0; lane < FEATURES; lane++)
      laneSlopes[row + lane]! += count * inputSlopes[first + lane]!;
  }
  return Math.log(1 + Math.exp(logit)) - chance * logit;
}

const BEST_SHAPES = Uint8Array.from(
  { length: ROWS },
  (_, row) => PATTERNS[row % PATTERNS.length]![0],
);
const TERMS = 5;
const terms = new Int32Array(400 * TERMS);
const odds = new Float64Array(400);

export function learnMove({ rows, contexts }: Network, { moves, danger }: Sample): number {
  const count = moves.length / 3;
  if (count < 2) return 0;
  const lane = FEATURES + 2 * danger;
  const context = danger * CONTEXT_SIZE;
  let total = 0;
  for (let move = 0, at = 0; move < count; move++, at += TERMS) {
    const ours = BEST_SHAPES[moves[3 * move]!]!;
    const theirs = BEST_SHAPES[moves[3 * move + 1]!]!;
    const offsets = moves[3 * move + 2]!;
    terms[at] = moves[3 * move]! * LANES + lane;
    terms[at + 1] = moves[3 * move + 1]! * LANES + lane + 1;
    terms[at + 2] = context + ours * SHAPES + theirs;
    terms[at + 3] = context + OUR_OFFSETS + ours * OFFSETS + (offsets >> 8);
    terms[at + 4] = context + THEIR_OFFSETS + theirs * OFFSETS + (offsets & 255);
    let rating = rows.values[terms[at]!]! + rows.values[terms[at + 1]!]!;
    for (let term = 2; term < TERMS; term++) rating += contexts.values[terms[at + term]!]!;
    odds[move] = Math.exp(rating);
    total += odds[move]!;
  }
  for (let move = 0, at = 0; move < count; move++, at += TERMS) {
    const slope = odds[move]! / total - (move === 0 ? 1 : 0);
    rows.gradients[terms[at]!]! += slope;
    rows.gradients[terms[at + 1]!]! += slope;
    for (let term = 2; term < TERMS; term++) contexts.gradients[terms[at + term]!]! += slope;
  }
  return Math.log(total / odds[0]!);
}
