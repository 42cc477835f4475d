import * as v from 'valibot';
import { validated } from '../../core/json.ts';
import type { Random } from '../../core/random.ts';
import { LEVELS } from '../../engine/levels.ts';
import { type OpeningSetup, openedGomoku } from '../../games/gomoku/opening.ts';
import { SetupSchema } from '../../games/gomoku/setup-schema.ts';
import { Match, type MatchRecord, newRecord } from '../../match/match.ts';
import { LOG_ENTRIES } from '../shell/local-game.ts';

export const DEFAULT_LEVEL = 2;
const MAX_SEED = 2 ** 31 - 1;

export const ComputerSchema = v.object({
  /** Seat 0 moves first. */
  seat: v.picklist([0, 1]),
  level: v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(LEVELS.length)),
  seed: v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(MAX_SEED)),
});

export type Computer = Readonly<v.InferOutput<typeof ComputerSchema>>;

const OnlineSchema = v.object({
  /** It tells the game from every other, in any room. */
  id: v.string(),
  /** The players' names, by seat. */
  names: v.pipe(v.array(v.string()), v.length(2)),
  /** The user's seat. A watcher has none. */
  seat: v.optional(v.number()),
  abandoned: v.optional(v.picklist(['claim', 'callOff'])),
});

export type Online = Readonly<v.InferOutput<typeof OnlineSchema>>;

export interface SavedGomoku extends MatchRecord<OpeningSetup> {
  /** Absent between two people. */
  readonly computer?: Computer;
  /** Present if the game was played in a room. Such a game cannot be changed. */
  readonly online?: Online;
}

export const SavedSchema = v.object({
  setup: SetupSchema,
  ...LOG_ENTRIES,
  computer: v.optional(ComputerSchema),
  online: v.optional(OnlineSchema),
});

export function readSaved(data: unknown): SavedGomoku | undefined {
  const saved = validated(SavedSchema, data);
  return saved && Match.open(openedGomoku, saved).ok ? saved : undefined;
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
