import { seededRandom } from '../../../src/core/random.ts';
import { pairIndex } from '../../../src/engine/move-context.ts';
import {
  CONTEXT_SIZE,
  DANGERS,
  FEATURES,
  HEAD_SIZE,
  HEADS,
  LANES,
  PARTS,
  UNIT_SIZE,
  UNITS,
  WEIGHT_UNIT,
  type Weights,
} from '../../../src/engine/pattern-model/layout.ts';

/** A first guess at each shape's worth, from dead to five. */
const WORTH = [0, 0, 0, 0.1, 0.3, 0.4, 0.8, 1, 1.2, 1.2, 1.4, 2.4, 2.8, 2, 5, 8];

/** Where fitting starts: more and longer lines are better, and the rest is small and random. */
export function priorWeights(): Weights {
  const random = seededRandom(1);
  const spread = (width: number): number => (2 * random() - 1) * width;
  const parts = new Float64Array(PARTS * LANES);
  WORTH.forEach((first, larger) => {
    WORTH.slice(0, larger + 1).forEach((second, smaller) => {
      const part = pairIndex(larger, smaller) * LANES;
      // Each shape is in three of a pattern's pairs.
      const worth = (first + second) / 3;
      const sharpened = (first ** 2 + second ** 2 + first * second) / 100;
      parts[part] = sharpened;
      for (let lane = 1; lane < FEATURES; lane++) parts[part + lane] = spread(sharpened);
      for (let lane = FEATURES; lane < LANES; lane += 2)
        parts.set([worth, 0.7 * worth], part + lane);
    });
  });
  const heads = new Float64Array(HEADS * HEAD_SIZE);
  heads.set([0, 1, 0.6]);
  heads[2 + FEATURES] = -0.45;
  for (let index = UNIT_SIZE; index < UNITS * UNIT_SIZE; index++) {
    heads[index] = spread(index % UNIT_SIZE === 1 ? 0.1 : 0.4);
  }
  for (let head = 1; head < HEADS; head++) heads.copyWithin(head * HEAD_SIZE, 0, HEAD_SIZE);
  return {
    parts: toWhole(parts),
    heads: toWhole(heads),
    contexts: new Int32Array(DANGERS * CONTEXT_SIZE),
  };
}

export function toWhole(values: Float64Array): Int32Array {
  return Int32Array.from(values, (value) => Math.round(value * WEIGHT_UNIT));
}
