// The weights in floating point, their slopes, and the Adam optimiser.
import { UNIT, WEIGHT_COUNT } from '../../../../src/engine/network/layout';

const BYTES = WEIGHT_COUNT * 4;

/** The host fills in the first values, and each weight's share of the learning rate. */
export const VALUES = memory.data(BYTES, 16);
export const RATES = memory.data(BYTES, 16);

/** The values as the engine will have them. The network learns with these, so rounding costs nothing. */
export const ROUNDED = memory.data(BYTES, 16);
const SLOPES = memory.data(BYTES, 16);
const MEANS = memory.data(BYTES, 16);
const SQUARES = memory.data(BYTES, 16);

export function weightAt(index: i32): usize {
  return ROUNDED + index * 4;
}

export function slopeOf(weight: usize): usize {
  return weight + (SLOPES - ROUNDED);
}

/** `warmth` makes up for the squares' start at zero. `floor` keeps a rare weight from full steps. */
export function stepWeights(rate: f32, warmth: f32, floor: f32, decay: f32): void {
  for (let at = 0; at < BYTES; at += 16) {
    const slope = v128.load(at, SLOPES);
    const mean = blend(v128.load(at, MEANS), slope, 0.1);
    const square = blend(v128.load(at, SQUARES), f32x4.mul(slope, slope), 0.005);
    const spread = f32x4.add(f32x4.sqrt(scaled(square, 1 / warmth)), f32x4.splat(floor));
    const push = f32x4.mul(f32x4.div(mean, spread), v128.load(at, RATES));
    const value = f32x4.sub(scaled(v128.load(at, VALUES), 1 - rate * decay), scaled(push, rate));
    v128.store(at, f32x4.splat(0), SLOPES);
    v128.store(at, mean, MEANS);
    v128.store(at, square, SQUARES);
    v128.store(at, value, VALUES);
    v128.store(at, scaled(f32x4.nearest(scaled(value, UNIT as f32)), 1 / (UNIT as f32)), ROUNDED);
  }
}

/** The tiny constant keeps an unused weight's averages from fading into slow, subnormal numbers. */
function blend(average: v128, value: v128, share: f32): v128 {
  return f32x4.add(f32x4.add(scaled(average, 1 - share), scaled(value, share)), f32x4.splat(1e-20));
}

function scaled(values: v128, factor: f32): v128 {
  return f32x4.mul(values, f32x4.splat(factor));
}
