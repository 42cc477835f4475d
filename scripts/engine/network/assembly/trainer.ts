// The network forwards and backwards, for one sample at a time. samples.ts has a sample's layout.
import { applyLayer, dot, rectify } from '../../../../src/engine/network/assembly/layers';
import {
  CELLS,
  FEATURES,
  FIRST_BIASES,
  FIRST_LAYER,
  FIRST_UNITS,
  MOVE_OFFSETS_SIZE,
  OFFSET_SIZE,
  OFFSET_WEIGHTS,
  OUTPUTS,
  PLAN_BIASES,
  PLAN_LAYER,
  POOLING,
  SECOND_BIASES,
  SECOND_LAYER,
  SECOND_UNITS,
  SHORTLIST_WIDTH,
} from '../../../../src/engine/network/layout';
import { computeFeatures, learnFeatures, PLAYER_BYTES, SUM_SLOPES, SUMS } from './features';
import { glance, learnAlongLines, learnGlance, lookAlongLines, PLAN, PLAN_SLOPES } from './ratings';
import { addScaled, ifActive } from './vectors';
import { slopeOf, weightAt } from './weights';

export { KEY_DIGITS } from '../../../../src/engine/network/assembly/board';
export { EMPTY_KEYS, endBatch, LINE_BY_KEY, LINE_PARTS } from './features';
export { LINE_GATES } from './ratings';
export { RATES, ROUNDED, stepWeights, VALUES } from './weights';

// The host fills these in.
export const SAMPLE = memory.data(CELLS * 2);
export const OFFSET_KINDS = memory.data(2 * CELLS);

/** The cross-entropies of the last sample. */
export let chanceLoss: f32 = 0;
export let moveLoss: f32 = 0;

enum Field {
  Rule,
  Reach,
  Head,
  Danger,
  OurLast,
  TheirFocus,
  Chance,
  StoneCount,
  MoveCount,
  Stones,
}

/** A move whose share of the odds is wrong by less than this teaches too little to pay for. */
const MIN_MOVE_ERROR: f32 = 0.002;
/** The glance learns to be right by itself too, since it chooses the shortlist. */
const GLANCE_WEIGHT: f32 = 0.25;
const INPUT_COUNT = 2 * FEATURES;

const INPUTS = memory.data(INPUT_COUNT * 4, 16);
const INPUT_SLOPES = memory.data(INPUT_COUNT * 4, 16);
const FIRST = memory.data(FIRST_UNITS * 4, 16);
const FIRST_SLOPES = memory.data(FIRST_UNITS * 4, 16);
const SECOND = memory.data(SECOND_UNITS * 4, 16);
const SECOND_SLOPES = memory.data(SECOND_UNITS * 4, 16);
// By move: its rating at a glance and in full, and by how much each overstates its share of the odds.
const GLANCES = memory.data(CELLS * 4);
const RATINGS = memory.data(CELLS * 4);
const GLANCE_ERRORS = memory.data(CELLS * 4);
const ERRORS = memory.data(CELLS * 4);

/** Measures the sample's losses, and adds their slopes, so weighted, to the batch's. */
export function learn(chanceWeight: f32, moveWeight: f32): void {
  computeFeatures(
    field(Field.Rule),
    field(Field.Reach),
    SAMPLE + Field.Stones * 2,
    field(Field.StoneCount),
  );
  memory.fill(INPUTS, 0, INPUT_COUNT * 4);
  memory.fill(INPUT_SLOPES, 0, INPUT_COUNT * 4);
  memory.fill(FIRST_SLOPES, 0, FIRST_UNITS * 4);
  memory.fill(SUM_SLOPES, 0, INPUT_COUNT * 4);
  addPooled(INPUTS, SUMS);
  const weights = weightAt(FIRST_LAYER);
  const biases = weightAt(FIRST_BIASES + field(Field.Head) * FIRST_UNITS);
  applyLayer(FIRST, FIRST_UNITS, INPUTS, INPUT_COUNT, weights, biases);
  rectify(FIRST, FIRST_UNITS);

  learnChance(chanceWeight);
  moveLoss = 0;
  if (field(Field.MoveCount) > 1) learnMove(moveWeight);

  keepActive(FIRST_SLOPES, FIRST, FIRST_UNITS);
  learnLayer(FIRST_SLOPES, FIRST_UNITS, INPUTS, INPUT_SLOPES, INPUT_COUNT, weights, biases);
  addPooled(SUM_SLOPES, INPUT_SLOPES);
  learnFeatures();
}

function learnChance(weight: f32): void {
  const weights = weightAt(SECOND_LAYER);
  const biases = weightAt(SECOND_BIASES + field(Field.Head) * SECOND_UNITS);
  const outputs = weightAt(OUTPUTS + field(Field.Head) * SECOND_UNITS);
  applyLayer(SECOND, SECOND_UNITS, FIRST, FIRST_UNITS, weights, biases);
  rectify(SECOND, SECOND_UNITS);
  const logit = dot(SECOND, outputs, SECOND_UNITS) as f64;
  const chance = (field(Field.Chance) as f64) / 0xffff;
  chanceLoss = (Math.log(1 + Math.exp(logit)) - chance * logit) as f32;

  const slope = weight * ((1 / (1 + Math.exp(-logit)) - chance) as f32);
  addScaled(slopeOf(outputs), SECOND, slope, SECOND_UNITS);
  memory.fill(SECOND_SLOPES, 0, SECOND_UNITS * 4);
  addScaled(SECOND_SLOPES, outputs, slope, SECOND_UNITS);
  keepActive(SECOND_SLOPES, SECOND, SECOND_UNITS);
  learnLayer(SECOND_SLOPES, SECOND_UNITS, FIRST, FIRST_SLOPES, FIRST_UNITS, weights, biases);
}

function learnMove(weight: f32): void {
  const weights = weightAt(PLAN_LAYER);
  const biases = weightAt(PLAN_BIASES + field(Field.Danger) * INPUT_COUNT);
  applyLayer(PLAN, INPUT_COUNT, FIRST, FIRST_UNITS, weights, biases);
  const count = field(Field.MoveCount);
  for (let index = 0; index < count; index++) {
    const cell = moveAt(index);
    store<f32>(index * 4, glance(cell, mover(), offsetOf(cell, 0), offsetOf(cell, 1)), GLANCES);
  }
  const bar = topOf(GLANCES, count) - (SHORTLIST_WIDTH as f32);
  for (let index = 0; index < count; index++) {
    let rating = load<f32>(index * 4, GLANCES);
    if (rating >= bar) rating += lookAlongLines(moveAt(index), mover());
    store<f32>(index * 4, rating, RATINGS);
  }
  findErrors(GLANCE_ERRORS, GLANCES, count);
  moveLoss = findErrors(ERRORS, RATINGS, count);

  memory.fill(PLAN_SLOPES, 0, INPUT_COUNT * 4);
  let skipped: f32 = 0;
  for (let index = 0; index < count; index++) {
    const cell = moveAt(index);
    let error = load<f32>(index * 4, ERRORS);
    if (load<f32>(index * 4, GLANCES) >= bar) learnAlongLines(cell, mover(), weight * error);
    error += GLANCE_WEIGHT * load<f32>(index * 4, GLANCE_ERRORS);
    // Small errors are saved up for one such move in many, so that their sum is not lost.
    if (abs(error) < MIN_MOVE_ERROR) {
      skipped += error;
      if (skipped < 2 * MIN_MOVE_ERROR) continue;
      error = skipped;
      skipped = 0;
    }
    learnGlance(cell, mover(), offsetOf(cell, 0), offsetOf(cell, 1), weight * error);
  }
  learnLayer(PLAN_SLOPES, INPUT_COUNT, FIRST, FIRST_SLOPES, FIRST_UNITS, weights, biases);
}

/** Compares the ratings' softmax with the first move being right. Gives the cross-entropy. */
function findErrors(errors: usize, ratings: usize, count: i32): f32 {
  const top = topOf(ratings, count);
  let total: f32 = 0;
  for (let at = 0; at < count * 4; at += 4) {
    store<f32>(errors + at, Mathf.exp(load<f32>(ratings + at) - top));
    total += load<f32>(errors + at);
  }
  for (let at = 0; at < count * 4; at += 4) {
    store<f32>(errors + at, load<f32>(errors + at) / total - (at === 0 ? 1 : 0));
  }
  return Mathf.log(total) + top - load<f32>(ratings);
}

function topOf(values: usize, count: i32): f32 {
  let top = load<f32>(values);
  for (let at = 4; at < count * 4; at += 4) top = max(top, load<f32>(values + at));
  return top;
}

/** Adds a dense layer's slopes to those of its weights, its biases and its inputs. */
function learnLayer(
  slopes: usize,
  outputCount: i32,
  inputs: usize,
  inputSlopes: usize,
  inputCount: i32,
  weights: usize,
  biases: usize,
): void {
  addScaled(slopeOf(biases), slopes, 1, outputCount);
  for (let at = 0, row = weights; at < inputCount * 4; at += 4, row += outputCount * 4) {
    const input = load<f32>(inputs + at);
    if (input === 0) continue;
    addScaled(slopeOf(row), slopes, input, outputCount);
    store<f32>(inputSlopes + at, load<f32>(inputSlopes + at) + dot(row, slopes, outputCount));
  }
}

function keepActive(slopes: usize, values: usize, count: i32): void {
  for (let at = 0; at < count * 4; at += 16) {
    v128.store(slopes + at, ifActive(v128.load(slopes + at), v128.load(values + at)));
  }
}

/** Adds features that go by colour to features that go by role, or the other way round. */
function addPooled(target: usize, source: usize): void {
  for (let role = 0; role < 2; role++) {
    const from = source + (role ^ mover()) * PLAYER_BYTES;
    addScaled(target + role * PLAYER_BYTES, from, 1 / (POOLING as f32), FEATURES);
  }
}

function offsetOf(cell: i32, role: i32): usize {
  const kind = load<u8>(OFFSET_KINDS + CELLS + cell - field(Field.OurLast + role)) as i32;
  const offsets = OFFSET_WEIGHTS + (2 * field(Field.Danger) + role) * MOVE_OFFSETS_SIZE;
  return weightAt(offsets + kind * OFFSET_SIZE);
}

function field(index: i32): i32 {
  return load<u16>(index * 2, SAMPLE);
}

function mover(): i32 {
  return field(Field.StoneCount) & 1;
}

function moveAt(index: i32): i32 {
  return field(Field.Stones + field(Field.StoneCount) + index);
}
