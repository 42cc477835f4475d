import type { Colour } from './board.ts';

export const RULE_NAMES = ['freestyle', 'standard', 'renju'] as const;
export type Rule = (typeof RULE_NAMES)[number];

interface RuleSet {
  readonly overlineWinsFor: readonly Colour[];
  readonly blackCanFoul: boolean;
  /** How many moves must be played before a pass, or `null` if there is no passing. */
  readonly passAfter: number | null;
}

export const RULES: Readonly<Record<Rule, RuleSet>> = {
  freestyle: { overlineWinsFor: ['black', 'white'], blackCanFoul: false, passAfter: null },
  standard: { overlineWinsFor: [], blackCanFoul: false, passAfter: null },
  renju: { overlineWinsFor: ['white'], blackCanFoul: true, passAfter: 3 },
};

export const MIN_SIZE = 9;
export const MAX_SIZE = 20;

export interface GomokuSetup {
  readonly rule: Rule;
  readonly size: number;
}

export const DEFAULT_SETUP: GomokuSetup = { rule: 'freestyle', size: 15 };

export function isBoardSize(size: number): boolean {
  return Number.isInteger(size) && size >= MIN_SIZE && size <= MAX_SIZE;
}
