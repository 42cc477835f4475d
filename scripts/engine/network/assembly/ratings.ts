// The engine's ratings again, in floating point, and their slopes.
import { stepIn } from '../../../../src/engine/network/assembly/board';
import { dot, sumOfLanes } from '../../../../src/engine/network/assembly/layers';
import {
  FEATURES,
  GATES,
  LANES,
  MAX_LINES,
  PLAYER_GATES_SIZE,
  SIGHT,
} from '../../../../src/engine/network/layout';
import { featuresAt, lineAt, PLAYER_BYTES, slopesOfFeatures } from './features';
import { addScaled, addTo } from './vectors';
import { slopeOf, weightAt } from './weights';

/** The host fills this in. */
export const LINE_GATES = memory.data(3 * MAX_LINES * 4 * 2);

export const PLAN = memory.data(2 * PLAYER_BYTES, 16);
export const PLAN_SLOPES = memory.data(2 * PLAYER_BYTES, 16);

const LANE_BYTES = LANES * 4;

/** The offsets are the addresses of their weights. A role is 0 for the mover and 1 for the other. */
export function glance(cell: i32, mover: i32, ourOffset: usize, theirOffset: usize): f32 {
  let rating: f32 = 0;
  let sum = f32x4.splat(0);
  for (let role = 0; role < 2; role++) {
    const features = featuresAt(cell, mover ^ role);
    rating += dot(features, PLAN + role * PLAYER_BYTES, FEATURES);
    sum = f32x4.add(sum, product(features + LANE_BYTES, ourOffset + role * LANE_BYTES));
    sum = f32x4.add(sum, product(features + LANE_BYTES, theirOffset + role * LANE_BYTES));
  }
  return rating + sumOfLanes(sum);
}

export function learnGlance(
  cell: i32,
  mover: i32,
  ourOffset: usize,
  theirOffset: usize,
  slope: f32,
): void {
  const slopes = f32x4.splat(slope);
  for (let role = 0; role < 2; role++) {
    const features = featuresAt(cell, mover ^ role);
    addScaled(slopesOfFeatures(features), PLAN + role * PLAYER_BYTES, slope, FEATURES);
    addScaled(PLAN_SLOPES + role * PLAYER_BYTES, features, slope, FEATURES);
    learnProduct(features + LANE_BYTES, ourOffset + role * LANE_BYTES, slopes);
    learnProduct(features + LANE_BYTES, theirOffset + role * LANE_BYTES, slopes);
  }
}

export function lookAlongLines(cell: i32, mover: i32): f32 {
  let sum = f32x4.splat(0);
  for (let role = 0; role < 2; role++) {
    const features = featuresAt(cell, mover ^ role);
    for (let ray = 0; ray < 8; ray++) {
      const gate = gateOf(cell, mover ^ role, role, ray);
      const step = stepAlong(ray);
      const a = product(features + step, gate);
      const b = product(features + 2 * step, gate + LANE_BYTES);
      const c = product(features + 3 * step, gate + 2 * LANE_BYTES);
      const d = product(features + 4 * step, gate + 3 * LANE_BYTES);
      sum = f32x4.add(sum, f32x4.add(f32x4.add(a, b), f32x4.add(c, d)));
    }
  }
  return sumOfLanes(sum);
}

export function learnAlongLines(cell: i32, mover: i32, slope: f32): void {
  const slopes = f32x4.splat(slope);
  for (let role = 0; role < 2; role++) {
    const features = featuresAt(cell, mover ^ role);
    for (let ray = 0; ray < 8; ray++) {
      const gate = gateOf(cell, mover ^ role, role, ray);
      const step = stepAlong(ray);
      for (let index = 0; index < SIGHT; index++) {
        learnProduct(features + (index + 1) * step, gate + index * LANE_BYTES, slopes);
      }
    }
  }
}

/** A ray is twice its direction, plus 0 for the side before the cell or 1 for the side after. */
function gateOf(cell: i32, colour: i32, role: i32, ray: i32): usize {
  const gate = load<u16>(lineAt(cell, ray >> 1) * 8 + colour * 4 + (ray & 1) * 2, LINE_GATES);
  return weightAt(GATES + role * PLAYER_GATES_SIZE + gate);
}

/** The bytes from one cell's features to the next one's. */
function stepAlong(ray: i32): i32 {
  return (2 * (ray & 1) - 1) * stepIn(ray >> 1) * 2 * PLAYER_BYTES;
}

function product(features: usize, weights: usize): v128 {
  return f32x4.add(
    f32x4.mul(v128.load(features), v128.load(weights)),
    f32x4.mul(v128.load(features, 16), v128.load(weights, 16)),
  );
}

function learnProduct(features: usize, weights: usize, slopes: v128): void {
  addTo(slopesOfFeatures(features), f32x4.mul(slopes, v128.load(weights)));
  addTo(slopesOfFeatures(features) + 16, f32x4.mul(slopes, v128.load(weights, 16)));
  addTo(slopeOf(weights), f32x4.mul(slopes, v128.load(features)));
  addTo(slopeOf(weights) + 16, f32x4.mul(slopes, v128.load(features, 16)));
}
