import { CLOSED_FOUR, FIVE, FOUL_LINE, OPEN_FOUR, OPEN_THREE, SHAPES } from './shapes.ts';

// A pattern is a cell's four shapes, whichever direction each lies in. Its threats are these flags.
export const MAKES_FIVE = 1;
/** Two ways to five at once: an open four, or two fours. */
export const MAKES_OPEN_FOUR = 2;
/** Any four, open ones included. */
export const MAKES_FOUR = 4;
/** A four with an open three, or two open threes. */
export const MAKES_FORK = 8;
export const IS_FOUL = 16;
/** Two threes for Black in Renju: a foul unless one of them proves false. */
export const MAY_BE_FOUL = 32;
/** An open three, but no four. */
export const MAKES_THREE = 64;

export type FourShapes = readonly [number, number, number, number];

/** Every pattern's shapes, strongest first. Pattern 0 is dead on all four lines. */
export const PATTERNS: readonly FourShapes[] = listPatterns();

/** The pattern for four shapes packed four bits each. */
export const PATTERN_OF = indexPatterns();

export function threatsByPattern(canFoul: boolean): Uint8Array {
  return Uint8Array.from(PATTERNS, (shapes) => threatsOf(shapes, canFoul));
}

function threatsOf(shapes: FourShapes, canFoul: boolean): number {
  const first = shapes[0];
  const second = shapes[1];
  if (first === FIVE) return MAKES_FIVE;
  const four = first >= CLOSED_FOUR ? MAKES_FOUR : 0;
  if (canFoul) {
    if (second >= CLOSED_FOUR || shapes.includes(FOUL_LINE)) return IS_FOUL;
    const secondThree = four ? shapes[2] : second;
    if (secondThree >= OPEN_THREE) return MAY_BE_FOUL | (four || MAKES_THREE);
  }
  if (first === OPEN_FOUR || second >= CLOSED_FOUR) return MAKES_OPEN_FOUR | MAKES_FOUR;
  const three = !four && first >= OPEN_THREE ? MAKES_THREE : 0;
  return four | three | (second >= OPEN_THREE ? MAKES_FORK : 0);
}

/** Only these shapes have a say in a cell's threats. */
export function isThreatening(shape: number): boolean {
  return shape >= OPEN_THREE || shape === FOUL_LINE;
}

function listPatterns(): FourShapes[] {
  const patterns: FourShapes[] = [];
  for (let a = 0; a < SHAPES; a++) {
    for (let b = 0; b <= a; b++) {
      for (let c = 0; c <= b; c++) {
        for (let d = 0; d <= c; d++) patterns.push([a, b, c, d]);
      }
    }
  }
  return patterns;
}

function indexPatterns(): Uint16Array {
  const index = new Uint16Array(SHAPES ** 4);
  PATTERNS.forEach(([a, b, c, d], pattern) => {
    index[(a << 12) | (b << 8) | (c << 4) | d] = pattern;
  });
  // Swapping two neighbours that are out of order gives a higher number, which is already known.
  for (let packed = index.length - 1; packed > 0; packed--) {
    for (let shift = 0; shift < 12; shift += 4) {
      const excess = ((packed >> shift) & 15) - ((packed >> (shift + 4)) & 15);
      if (excess <= 0) continue;
      index[packed] = index[packed + ((excess * 15) << shift)]!;
      break;
    }
  }
  return index;
}
