import * as v from 'valibot';
import { RULE_NAMES } from '../../games/gomoku/rules.ts';
import { PUZZLE_KINDS } from '../../puzzles/puzzle.ts';
import { GOING_ON, WRONG } from '../../puzzles/verdicts.ts';

const TurnSchema = v.object({
  moves: v.pipe(v.array(v.string()), v.minLength(1), v.readonly()),
  verdict: v.picklist(['waiting', 'won', ...GOING_ON, ...WRONG]),
});

/** What the library says of a puzzle, so that it need not load the puzzles. */
const CaptionSchema = v.object({
  rule: v.picklist(RULE_NAMES),
  solver: v.picklist(['black', 'white']),
  kind: v.optional(v.picklist(PUZZLE_KINDS), 'vcf'),
  length: v.optional(v.number()),
});

/** An attempt at a puzzle, as it is kept. The release kept only the id. */
export const AttemptSchema = v.object({
  id: v.string(),
  caption: v.optional(CaptionSchema),
  turns: v.optional(v.pipe(v.array(TurnSchema), v.readonly()), []),
  /** The most help that was given. */
  help: v.optional(v.object({ kind: v.picklist(['hint', 'solution']) })),
  /** Whether a wrong move was made, even if it was taken back. */
  hasErred: v.optional(v.boolean()),
});

export type Attempt = Readonly<v.InferOutput<typeof AttemptSchema>>;
export type Caption = Readonly<v.InferOutput<typeof CaptionSchema>>;
export type KeptTurn = Readonly<v.InferOutput<typeof TurnSchema>>;

/** An attempt that had help or a wrong move does not solve its puzzle. */
export function isFlawed({ help, hasErred }: Attempt): boolean {
  return help !== undefined || hasErred === true;
}
