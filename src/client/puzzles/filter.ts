import * as v from 'valibot';
import { BANK_RULES } from '../../puzzles/bank.ts';
import { BANK_KINDS } from '../../puzzles/puzzle.ts';
import type { Learner } from '../learners/learner.ts';

const FilterSchema = v.object({
  rule: v.picklist(BANK_RULES),
  /** With `null`, the kinds are mixed. */
  kind: v.nullable(v.picklist(BANK_KINDS)),
});

/** Which of the bank's puzzles a learner wants. */
export type Filter = Readonly<v.InferOutput<typeof FilterSchema>>;

export function filterOf(learner: Learner): Filter {
  return learner.entry('choices', 'puzzles', FilterSchema) ?? { rule: 'freestyle', kind: null };
}

export function chooseFilter(learner: Learner, filter: Filter): void {
  learner.note('choices', { puzzles: filter });
}
