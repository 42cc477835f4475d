// The network's kernels, in AssemblyScript. `npm run engine -- compile` turns them into ../wasm.ts.
import {
  CELL_BITS,
  CELLS,
  FEATURES,
  FIRST_BIASES,
  FIRST_LAYER,
  FIRST_UNITS,
  GATES,
  LANES,
  MAX_LINES,
  MOVE_OFFSETS_SIZE,
  OFFSET_SIZE,
  OFFSET_WEIGHTS,
  OUTPUTS,
  PLAN_BIASES,
  PLAN_LAYER,
  PLAYER_GATES_SIZE,
  POOLING,
  SECOND_BIASES,
  SECOND_LAYER,
  SECOND_UNITS,
  SHORTLIST_WIDTH,
  UNIT,
  WEIGHT_COUNT,
} from '../layout';
import { stepIn } from './board';
import { catchUp, lineOf, PLAYER_BYTES, stateOf, sumsOf, WEIGHTS } from './features';
import { applyLayer, dot, rectify } from './layers';

export { KEY_DIGITS } from './board';
export {
  addCell,
  CHANGES,
  keyAt,
  LINE_BY_KEY,
  LINE_PARTS,
  LINE_THREATS,
  lift,
  place,
  start,
  WEIGHTS,
} from './features';

// The host fills these in too. The layers are the weights from `FIRST_LAYER` on, as floats.
export const LINE_GATES = memory.data(MAX_LINES * 4 * 2);
export const OFFSET_KINDS = memory.data(2 * CELLS);
export const LAYERS = memory.data((WEIGHT_COUNT - FIRST_LAYER) * 4, 16);

/** The moves to rate. */
export const LIST = memory.data(CELLS * 4);

const INPUTS = memory.data(2 * FEATURES * 4, 16);
const FIRST = memory.data(FIRST_UNITS * 4, 16);
const SECOND = memory.data(SECOND_UNITS * 4, 16);
const FLOAT_PLAN = memory.data(2 * FEATURES * 4, 16);
const PLAN = memory.data(2 * PLAYER_BYTES, 16);

let mover = 0;
let offsetWeights: usize = 0;

/** The logarithm of the odds that the player to move wins. */
export function estimate(toMove: i32, head: i32): f32 {
  applyFirstLayer(toMove, head);
  const biases = layer(SECOND_BIASES + head * SECOND_UNITS);
  applyLayer(SECOND, SECOND_UNITS, FIRST, FIRST_UNITS, layer(SECOND_LAYER), biases);
  rectify(SECOND, SECOND_UNITS);
  return dot(SECOND, layer(OUTPUTS + head * SECOND_UNITS), SECOND_UNITS);
}

/** Works out what each feature is worth in this position. Call it before `rate`. */
export function plan(toMove: i32, head: i32, danger: i32): void {
  mover = toMove;
  offsetWeights = WEIGHTS + (OFFSET_WEIGHTS + danger * 2 * MOVE_OFFSETS_SIZE) * 2;
  applyFirstLayer(toMove, head);
  const biases = layer(PLAN_BIASES + danger * 2 * FEATURES);
  applyLayer(FLOAT_PLAN, 2 * FEATURES, FIRST, FIRST_UNITS, layer(PLAN_LAYER), biases);
  for (let at = 0; at < 2 * PLAYER_BYTES; at += 16) {
    const low = toWhole(v128.load(FLOAT_PLAN + 2 * at, 0));
    const high = toWhole(v128.load(FLOAT_PLAN + 2 * at, 16));
    v128.store(at, i16x8.narrow_i32x4_s(low, high), PLAN);
  }
}

/** Turns each cell of `LIST` into `rating << CELL_BITS | cell`, with `UNIT` for odds of e to 1. */
export function rate(count: i32, ourLast: i32, theirFocus: i32): void {
  let top = i32.MIN_VALUE;
  for (let at = LIST; at < LIST + count * 4; at += 4) {
    const cell = load<i32>(at);
    const rating = glance(cell, offsetKind(cell, ourLast), offsetKind(cell, theirFocus));
    store<i32>(at, (rating << CELL_BITS) | cell);
    top = max(top, rating);
  }
  // A close look costs five glances, so only the likely moves get one.
  for (let at = LIST; at < LIST + count * 4; at += 4) {
    const entry = load<i32>(at);
    if (entry >> CELL_BITS < top - SHORTLIST_WIDTH * UNIT) continue;
    store<i32>(at, entry + (lookAlongLines(entry & (CELLS - 1)) << CELL_BITS));
  }
}

function offsetKind(cell: i32, other: i32): i32 {
  return load<u8>(CELLS + cell - other, OFFSET_KINDS);
}

function glance(cell: i32, ourOffset: i32, theirOffset: i32): i32 {
  const state = stateOf(cell);
  const ours = mover * PLAYER_BYTES;
  const theirs = PLAYER_BYTES - ours;
  let sum = i32x4.splat(0);

  // The cell's own features, by the plan.
  for (let at = 0; at < PLAYER_BYTES; at += 16) {
    sum = addDot(sum, state + ours + at, PLAN + at);
    sum = addDot(sum, state + theirs + at, PLAN + PLAYER_BYTES + at);
  }

  // Where it lies from the last two moves.
  const fromOurs = offsetWeights + ourOffset * OFFSET_SIZE * 2;
  const fromTheirs = offsetWeights + (MOVE_OFFSETS_SIZE + theirOffset * OFFSET_SIZE) * 2;
  sum = addDot(sum, state + ours + 16, fromOurs);
  sum = addDot(sum, state + theirs + 16, fromOurs + 16);
  sum = addDot(sum, state + ours + 16, fromTheirs);
  sum = addDot(sum, state + theirs + 16, fromTheirs + 16);
  return ratingOf(sum);
}

/** What a close look adds to the rating: the cells along the move's lines, which it would change. */
function lookAlongLines(cell: i32): i32 {
  const state = stateOf(cell);
  const ours = mover * PLAYER_BYTES;
  const theirs = PLAYER_BYTES - ours;
  let sum = i32x4.splat(0);
  for (let direction = 0; direction < 4; direction++) {
    const gates = LINE_GATES + lineOf(state, direction) * 8;
    for (let side = 0; side < 2; side++) {
      const step = (2 * side - 1) * stepIn(direction);
      const ourGate = gateAt(gates + mover * 4 + side * 2);
      const theirGate = gateAt(gates + (mover ^ 1) * 4 + side * 2) + PLAYER_GATES_SIZE * 2;
      const a = stateOf(cell + step);
      const b = stateOf(cell + 2 * step);
      const c = stateOf(cell + 3 * step);
      const d = stateOf(cell + 4 * step);
      sum = addGated(sum, ourGate, a + ours, b + ours, c + ours, d + ours);
      sum = addGated(sum, theirGate, a + theirs, b + theirs, c + theirs, d + theirs);
    }
  }
  return ratingOf(sum);
}

function ratingOf(sum: v128): i32 {
  const total =
    i32x4.extract_lane(sum, 0) +
    i32x4.extract_lane(sum, 1) +
    i32x4.extract_lane(sum, 2) +
    i32x4.extract_lane(sum, 3);
  return total / UNIT;
}

function applyFirstLayer(toMove: i32, head: i32): void {
  catchUp();
  const scale = f32x4.splat(1 / ((UNIT * POOLING) as f32));
  for (let player = 0; player < 2; player++) {
    const sums = sumsOf(toMove ^ player);
    for (let at = 0; at < FEATURES * 4; at += 16) {
      const input = f32x4.mul(f32x4.convert_i32x4_s(v128.load(sums + at)), scale);
      v128.store(INPUTS + player * FEATURES * 4 + at, input);
    }
  }
  const biases = layer(FIRST_BIASES + head * FIRST_UNITS);
  applyLayer(FIRST, FIRST_UNITS, INPUTS, 2 * FEATURES, layer(FIRST_LAYER), biases);
  rectify(FIRST, FIRST_UNITS);
}

function layer(weight: i32): usize {
  return LAYERS + (weight - FIRST_LAYER) * 4;
}

function toWhole(values: v128): v128 {
  return i32x4.trunc_sat_f32x4_s(f32x4.nearest(f32x4.mul(values, f32x4.splat(UNIT as f32))));
}

function gateAt(entry: usize): usize {
  return WEIGHTS + (GATES + (load<u16>(entry) as i32)) * 2;
}

function addGated(sum: v128, gate: usize, a: usize, b: usize, c: usize, d: usize): v128 {
  const near = addDot(addDot(sum, a, gate), b, gate + LANES * 2);
  return addDot(addDot(near, c, gate + LANES * 4), d, gate + LANES * 6);
}

function addDot(sum: v128, features: usize, weights: usize): v128 {
  return i32x4.add(sum, i32x4.dot_i16x8_s(v128.load(features), v128.load(weights)));
}
