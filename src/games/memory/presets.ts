import { MIN_PAIRS } from './layout.ts';

export const EFFECTS = ['flip', 'slide'] as const;
export type Effect = (typeof EFFECTS)[number];

export const MAX_REVEAL_MS = 60_000;

export const PRESET_NAMES = ['fruitMatcher', 'memorize', 'study', 'gentle'] as const;
export type PresetName = (typeof PRESET_NAMES)[number];

/** One set of rules, dressed four ways. */
interface Preset {
  /** Whether the size is given as rows and columns, or as a number of pairs. */
  readonly sizedBy: 'grid' | 'pairs';
  readonly pairs: number;
  /** A card's width over its height. */
  readonly aspect: number;
  readonly effect: Effect;
  /** How long a wrong pair shows. With `null` it stays until tapped. */
  readonly revealMs: number | null;
  /** Whether a tap on a third card cuts that time short, or must wait. */
  readonly thirdCardCloses: boolean;
  readonly openingLook: boolean;
  /** Whether there is a score, a clock or a winner at all. */
  readonly scored: boolean;
}

export const PRESETS: Readonly<Record<PresetName, Preset>> = {
  fruitMatcher: {
    sizedBy: 'grid',
    pairs: 6,
    aspect: 4 / 3,
    effect: 'flip',
    revealMs: 1000,
    thirdCardCloses: true,
    openingLook: false,
    scored: true,
  },
  memorize: {
    sizedBy: 'pairs',
    pairs: 10,
    aspect: 1,
    effect: 'slide',
    revealMs: 500,
    thirdCardCloses: false,
    openingLook: false,
    scored: true,
  },
  study: {
    sizedBy: 'pairs',
    pairs: 8,
    aspect: 4 / 3,
    effect: 'flip',
    revealMs: 2000,
    thirdCardCloses: true,
    openingLook: false,
    scored: true,
  },
  gentle: {
    sizedBy: 'pairs',
    pairs: 3,
    aspect: 1,
    effect: 'flip',
    revealMs: null,
    thirdCardCloses: true,
    openingLook: true,
    scored: false,
  },
};

const MOST_GENTLE_PAIRS = 12;

/**
 * The size of the gentle board after one that took this many attempts. A child who remembers needs
 * about 1.6 attempts a pair, and one who only guesses as many as there are pairs.
 */
export function nextGentlePairs(pairs: number, attempts: number): number {
  if (attempts > 4 * pairs) return Math.max(pairs - 1, MIN_PAIRS);
  return attempts <= 2 * pairs + 1 && pairs < MOST_GENTLE_PAIRS ? pairs + 1 : pairs;
}

export const DIFFICULTIES = [
  { name: 'easy', rows: 2, columns: 3 },
  { name: 'medium', rows: 3, columns: 4 },
  { name: 'hard', rows: 4, columns: 5 },
  { name: 'extreme', rows: 5, columns: 6 },
] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

export function difficultyAt(rows: number, columns: number): Difficulty | undefined {
  return DIFFICULTIES.find((size) => size.rows === rows && size.columns === columns);
}

/** The computer players, weakest first. */
export const LEVEL_NAMES = ['forgetful', 'attentive', 'perfect', 'optimal'] as const;
export type Level = (typeof LEVEL_NAMES)[number];
