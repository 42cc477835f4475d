import { validated } from '../../core/validated.ts';
import type { Texts } from '../../locales/texts.ts';
import { isDefence, type Puzzle, winLength } from '../../puzzles/puzzle.ts';
import type { Description } from '../shell/description.ts';
import type { Item } from '../shell/item.ts';
import { type Attempt, AttemptSchema, type Caption } from './attempt.ts';

/** It needs the words of `puzzles` and `gomoku`. */
export function describePuzzle({ id, data, isOver }: Item, texts: Texts): Description | undefined {
  const attempt = validated(AttemptSchema, data);
  if (!attempt?.caption) return undefined;
  return {
    title: texts.library.kinds.puzzles,
    details: [texts.gomoku.rules[attempt.caption.rule], describeTask(attempt.caption, texts)],
    route: { page: 'puzzles', query: { item: id } },
    outcome: () => (isOver ? describeEnd(attempt, texts) : texts.puzzles.unfinished),
  };
}

export function captionOf(puzzle: Puzzle): Caption {
  const { kind, position, solution } = puzzle;
  const length = kind === 'foul' ? solution.length : winLength(puzzle);
  return { rule: position.rule, solver: position.toMove, kind, length };
}

export function describeTask(
  { solver, kind, length }: Caption,
  { puzzles, gomoku }: Texts,
): string {
  const { tasks } = puzzles;
  const colour = gomoku.colours[solver];
  if (kind === 'foul') return tasks.foul(length ?? 1);
  if (kind === 'five') return tasks.five(colour);
  if (isDefence(kind)) return tasks.defend(colour);
  return length ? tasks.winIn(colour, length) : tasks.win(colour);
}

export function describeEnd({ help, hasErred }: Attempt, { puzzles }: Texts): string {
  return puzzles.ends[help?.kind ?? (hasErred ? 'erred' : 'solved')];
}
