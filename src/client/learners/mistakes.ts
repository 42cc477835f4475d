import * as v from 'valibot';
import { formatPuzzle, type Puzzle } from '../../puzzles/puzzle.ts';
import { entriesOf, type Learner } from './learner.ts';

const MISTAKES = 'mistakes';

const MistakeSchema = v.object({ id: v.string(), puzzle: v.string(), at: v.number() });

/** The puzzles that were made from a learner's reviews. The latest comes first. */
export function mistakesOf(learner: Learner): v.InferOutput<typeof MistakeSchema>[] {
  return entriesOf(learner.topic(MISTAKES), MistakeSchema).sort((one, other) => other.at - one.at);
}

export function noteMistakes(learner: Learner, puzzles: readonly Puzzle[], at: number): void {
  const entries: Record<string, unknown> = {};
  for (const each of puzzles) entries[each.id] = { id: each.id, puzzle: formatPuzzle(each), at };
  if (puzzles.length > 0) learner.note(MISTAKES, entries);
}
