import * as v from 'valibot';
import type { Random } from '../../core/random.ts';
import { LEVELS } from '../../engine/levels.ts';
import { gomoku } from '../../games/gomoku/game.ts';
import { type GomokuSetup, RULE_NAMES } from '../../games/gomoku/rules.ts';
import { Match, type MatchRecord, newRecord } from '../../match/match.ts';
import { LOG_ENTRIES } from '../round.ts';
import { validated } from '../save-slot.ts';

export const DEFAULT_LEVEL = 2;
export const MAX_SEED = 2 ** 31 - 1;

export const ComputerSchema = v.object({
  /** Seat 0 moves first. */
  seat: v.picklist([0, 1]),
  level: v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(LEVELS.length)),
  seed: v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(MAX_SEED)),
});

export type Computer = Readonly<v.InferOutput<typeof ComputerSchema>>;

export interface SavedGomoku extends MatchRecord<GomokuSetup> {
  /** Absent between two people. */
  readonly computer?: Computer;
}

const SavedSchema = v.object({
  setup: v.object({ rule: v.picklist(RULE_NAMES), size: v.number() }),
  ...LOG_ENTRIES,
  computer: v.optional(ComputerSchema),
});

export function readSaved(data: unknown): SavedGomoku | undefined {
  const saved = validated(SavedSchema, data);
  return saved && Match.open(gomoku, saved).ok ? saved : undefined;
}

export function newSeed(random: Random): number {
  return Math.floor(random() * MAX_SEED);
}

/** The computer gets a new seed, so that no winning sequence works twice. */
export function newGame(
  { setup, computer }: { setup: GomokuSetup; computer?: Omit<Computer, 'seed'> },
  random: Random,
): SavedGomoku {
  return { ...newRecord(setup), computer: computer && { ...computer, seed: newSeed(random) } };
}
