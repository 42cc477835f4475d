import * as v from 'valibot';
import type { Puzzle } from '../../analysis/puzzle.ts';
import { chunk } from '../../core/list.ts';
import { RULE_NAMES } from '../../games/gomoku/rules.ts';

/** For this long after a hint or the solution, a new attempt does not count either. */
const HELP_MINUTES = 10;

const TurnSchema = v.object({
  /** The solver's move, and the reply once there is one. */
  moves: v.array(v.string()),
  verdict: v.picklist(['waiting', 'winning', 'unsure', 'loses', 'noWin', 'won']),
});

const HelpSchema = v.object({ kind: v.picklist(['hint', 'solution']), at: v.number() });

/** What the library says of a puzzle, so that it need not load all the puzzles. */
const CaptionSchema = v.object({
  rule: v.picklist(RULE_NAMES),
  number: v.number(),
  solver: v.picklist(['black', 'white']),
  length: v.number(),
});

/** An attempt at a puzzle, as it is kept. The release kept only the id. */
export const AttemptSchema = v.object({
  id: v.string(),
  caption: v.optional(CaptionSchema),
  turns: v.optional(v.array(TurnSchema), []),
  /** The latest help that was given. An attempt that had any does not solve its puzzle. */
  help: v.optional(HelpSchema),
});

export type Caption = Readonly<v.InferOutput<typeof CaptionSchema>>;
export type Turn = Readonly<v.InferOutput<typeof TurnSchema>>;
export type Help = Readonly<v.InferOutput<typeof HelpSchema>>;
export type Attempt = Readonly<v.InferOutput<typeof AttemptSchema>>;

/** Each puzzle has one item in the collection, which holds its latest attempt. */
export function itemIdOf({ id }: { readonly id: string }): string {
  return `puzzle:${id}`;
}

export function solutionOf({ solution }: Puzzle): Turn[] {
  return chunk(solution, 2).map((moves) => ({
    moves,
    verdict: moves.length === 1 ? 'won' : 'winning',
  }));
}

/** The minutes until a new attempt counts. */
export function minutesToWait(help: Help | undefined, now: number): number {
  return help ? Math.max(0, Math.ceil(HELP_MINUTES - Math.abs(now - help.at) / 60_000)) : 0;
}
