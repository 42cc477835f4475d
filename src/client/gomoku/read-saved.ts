// A first visit has nothing to read, so this is not part of the first load.
import * as v from 'valibot';
import { validated } from '../../core/validated.ts';
import { openedGomoku } from '../../games/gomoku/opening.ts';
import { SetupSchema } from '../../games/gomoku/setup-schema.ts';
import { Match } from '../../match/match.ts';
import type { Choices } from './choices.ts';
import { isLevel, isSeed, type SavedGomoku } from './saved.ts';

const seat = v.picklist([0, 1]);
const level = v.pipe(v.number(), v.check(isLevel));

export const SavedSchema = v.object({
  setup: SetupSchema,
  log: v.array(v.string()),
  played: v.number(),
  computer: v.optional(
    v.object({
      seat,
      level,
      seed: v.pipe(v.number(), v.check(isSeed)),
      isSetUp: v.optional(v.boolean()),
    }),
  ),
  online: v.optional(
    v.object({
      id: v.string(),
      names: v.pipe(v.array(v.string()), v.length(2)),
      seat: v.optional(v.number()),
      abandoned: v.optional(v.picklist(['claim', 'callOff'])),
    }),
  ),
});

const ChoicesSchema = v.object({
  setup: SetupSchema,
  hasComputer: v.boolean(),
  computer: v.object({ seat, level }),
});

export function readSaved(data: unknown): SavedGomoku | undefined {
  const saved = validated(SavedSchema, data);
  return saved && Match.open(openedGomoku, saved).ok ? saved : undefined;
}

export function readStoredChoices(data: unknown): Choices | undefined {
  const choices = validated(ChoicesSchema, data);
  return choices && openedGomoku.start(choices.setup).ok ? choices : undefined;
}
