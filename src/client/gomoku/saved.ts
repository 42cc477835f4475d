import type { Random } from '../../core/random.ts';
import { LEVELS } from '../../engine/levels.ts';
import type { OpeningSetup } from '../../games/gomoku/opening.ts';
import { type MatchRecord, newRecord } from '../../match/match.ts';

export const DEFAULT_LEVEL = 2;
const MAX_SEED = 2 ** 31 - 1;

export interface Computer {
  /** Seat 0 moves first. */
  readonly seat: 0 | 1;
  readonly level: number;
  readonly seed: number;
  /** A game that started from a given position does not count towards its level's score. */
  readonly isSetUp?: boolean;
}

export interface Online {
  /** It tells the game from every other, in any room. */
  readonly id: string;
  /** The players' names, by seat. */
  readonly names: string[];
  /** The user's seat. A watcher has none. */
  readonly seat?: number;
  readonly abandoned?: 'claim' | 'callOff';
}

export interface SavedGomoku extends MatchRecord<OpeningSetup> {
  /** Absent between two people. */
  readonly computer?: Computer;
  /** Present if the game was played in a room. Such a game cannot be changed. */
  readonly online?: Online;
}

export function isLevel(level: number): boolean {
  return LEVELS[level - 1] !== undefined;
}

export function isSeed(seed: number): boolean {
  return Number.isInteger(seed) && seed >= 0 && seed <= MAX_SEED;
}

export function newSeed(random: Random): number {
  return Math.floor(random() * MAX_SEED);
}

/** The computer gets a new seed, so that no winning sequence works twice. */
export function newGame(
  { setup, computer }: { setup: OpeningSetup; computer?: Omit<Computer, 'seed'> },
  random: Random,
): SavedGomoku {
  return { ...newRecord(setup), computer: computer && { ...computer, seed: newSeed(random) } };
}
