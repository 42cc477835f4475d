import { pairIndex } from '../move-context.ts';
import { PATTERNS } from '../patterns.ts';
import { SHAPES } from '../shapes.ts';

/** Everything that is fitted to self-play, as whole numbers with `WEIGHT_UNIT` for 1. */
export interface Weights {
  /** `LANES` numbers for each of the `PARTS` that patterns are made of. */
  readonly parts: ArrayLike<number>;
  /** `HEAD_SIZE` numbers for each of the `HEADS`. */
  readonly heads: ArrayLike<number>;
  /** `CONTEXT_SIZE` numbers for each of the `DANGERS`. */
  readonly contexts: ArrayLike<number>;
}

export const WEIGHT_UNIT = 4096;

/** Moves are rated differently when the opponent threatens nothing, a fork, or an open four. */
export const DANGERS = 3;

// A pattern's lanes are the features that the evaluation sums, then two ratings for each danger:
// for making the pattern, and for taking it from the opponent.
export const FEATURES = 8;
export const LANES = FEATURES + 2 * DANGERS;

// A head turns both players' features into a score. Each unit is a bias, an output weight and a
// weight per input; unit 0 is linear and the rest are rectified. Renju has a head for each colour.
export const UNITS = 16;
export const UNIT_SIZE = 2 + 2 * FEATURES;
export const HEAD_SIZE = UNITS * UNIT_SIZE;
export const HEADS = 3;

// A context scores a move by each player's best shape on it: the two together, ours with the offset
// from our last stone, and theirs with the offset from their fork or last stone.
export const OFFSETS = 32;
export const OUR_OFFSETS = SHAPES * SHAPES;
export const THEIR_OFFSETS = OUR_OFFSETS + SHAPES * OFFSETS;
export const CONTEXT_SIZE = THEIR_OFFSETS + SHAPES * OFFSETS;

const PAIRS = (SHAPES * (SHAPES + 1)) / 2;
const TRIPLES = (PAIRS * (SHAPES + 2)) / 3;
export const PARTS = 2 * PAIRS + TRIPLES;

/**
 * A pattern's weights are a sum of parts, so that rare patterns learn from common ones: each pair
 * of its shapes, its best three together, and for a player who can foul, its best two once more.
 */
export function partsOf(pattern: number, canFoul: boolean): number[] {
  if (pattern === 0) return [];
  const [a, b, c, d] = PATTERNS[pattern]!;
  const parts = [
    pairIndex(a, b),
    pairIndex(a, c),
    pairIndex(a, d),
    pairIndex(b, c),
    pairIndex(b, d),
    pairIndex(c, d),
    2 * PAIRS + (a * (a + 1) * (a + 2)) / 6 + pairIndex(b, c),
  ];
  if (canFoul) parts.push(PAIRS + pairIndex(a, b));
  return parts;
}

/** `LANES` numbers for each pattern. */
export function lanesByPattern({ parts }: Weights, canFoul: boolean): Int32Array {
  const lanes = new Int32Array(PATTERNS.length * LANES);
  for (let pattern = 0; pattern < PATTERNS.length; pattern++) {
    for (const part of partsOf(pattern, canFoul)) {
      for (let from = part * LANES, to = pattern * LANES, end = to + LANES; to < end; ) {
        lanes[to++]! += parts[from++]!;
      }
    }
  }
  return lanes;
}

export function headFor(blackCanFoul: boolean, toMove: number): number {
  return blackCanFoul ? 1 + toMove : 0;
}
