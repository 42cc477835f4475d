import type { Rule } from '../../src/games/gomoku/rules.ts';
import type { BankKind, Puzzle } from '../../src/puzzles/puzzle.ts';
import { isSparse } from './estimate.ts';

/** How many puzzles of one sort are wanted under each rule that has their kind. */
export interface Shelf {
  readonly kind: BankKind;
  /** The least and the most moves of the solver. */
  readonly lengths: readonly [number, number];
  readonly isStripped: boolean;
  readonly wanted: number;
}

const SHELVES: readonly Shelf[] = [
  { kind: 'five', lengths: [1, 1], isStripped: true, wanted: 45 },
  { kind: 'five', lengths: [1, 1], isStripped: false, wanted: 30 },
  { kind: 'block', lengths: [1, 1], isStripped: true, wanted: 45 },
  { kind: 'block', lengths: [1, 1], isStripped: false, wanted: 30 },
  { kind: 'foul', lengths: [1, 1], isStripped: true, wanted: 70 },
  { kind: 'foul', lengths: [1, 1], isStripped: false, wanted: 70 },
  { kind: 'vcf', lengths: [2, 2], isStripped: true, wanted: 50 },
  { kind: 'vcf', lengths: [2, 2], isStripped: false, wanted: 30 },
  { kind: 'vcf', lengths: [3, 3], isStripped: true, wanted: 70 },
  { kind: 'vcf', lengths: [3, 3], isStripped: false, wanted: 40 },
  { kind: 'vcf', lengths: [4, 4], isStripped: true, wanted: 40 },
  { kind: 'vcf', lengths: [4, 5], isStripped: false, wanted: 70 },
  { kind: 'vcf', lengths: [6, 7], isStripped: false, wanted: 60 },
  { kind: 'vcf', lengths: [8, 30], isStripped: false, wanted: 45 },
  { kind: 'trap', lengths: [2, 3], isStripped: true, wanted: 60 },
  { kind: 'trap', lengths: [2, 30], isStripped: false, wanted: 80 },
  { kind: 'defence', lengths: [1, 1], isStripped: true, wanted: 25 },
  { kind: 'defence', lengths: [1, 1], isStripped: false, wanted: 100 },
  { kind: 'vct', lengths: [3, 3], isStripped: true, wanted: 50 },
  { kind: 'vct', lengths: [4, 4], isStripped: true, wanted: 40 },
  { kind: 'vct', lengths: [3, 4], isStripped: false, wanted: 50 },
  { kind: 'vct', lengths: [5, 5], isStripped: false, wanted: 70 },
  { kind: 'vct', lengths: [6, 6], isStripped: false, wanted: 60 },
  { kind: 'vct', lengths: [7, 9], isStripped: false, wanted: 40 },
];

export function shelvesUnder(rule: Rule): Shelf[] {
  return SHELVES.filter(({ kind }) => rule === 'renju' || (kind !== 'foul' && kind !== 'trap'));
}

export function hasLength({ lengths: [least, most] }: Shelf, solution: readonly string[]): boolean {
  const length = (solution.length + 1) / 2;
  return length >= least && length <= most;
}

export function fits(shelf: Shelf, { kind, position, solution }: Puzzle): boolean {
  return (
    kind === shelf.kind && hasLength(shelf, solution) && isSparse(position) === shelf.isStripped
  );
}
