import * as v from 'valibot';
import { OPENING_NAMES } from './opening-rules.ts';
import { RULE_NAMES } from './rules.ts';

/** The shape of a setup in a save or a room. The rules check its size when the game starts. */
export const SetupSchema = v.object({
  rule: v.picklist(RULE_NAMES),
  size: v.number(),
  opening: v.optional(v.picklist(OPENING_NAMES)),
});
