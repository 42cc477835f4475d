import { validated } from '../../core/validated.ts';
import type { Texts } from '../../locales/texts.ts';
import type { Description } from '../shell/description.ts';
import type { Item } from '../shell/item.ts';
import { AttemptSchema, type Caption, type Help } from './attempt.ts';

/** It needs the words of `puzzles` and `gomoku`. */
export function describePuzzle({ id, data, isOver }: Item, texts: Texts): Description | undefined {
  const { caption, help } = validated(AttemptSchema, data) ?? {};
  if (!caption) return undefined;
  return {
    title: texts.puzzles.numbered(caption.number),
    details: [texts.gomoku.rules[caption.rule], describeGoal(caption, texts)],
    route: { page: 'puzzles', query: { item: id } },
    outcome: () => (isOver ? describeEnd(help, texts) : texts.puzzles.unfinished),
  };
}

export function describeGoal({ solver, length }: Caption, { puzzles, gomoku }: Texts): string {
  return puzzles.task(gomoku.colours[solver], length);
}

export function describeEnd(help: Help | undefined, { puzzles }: Texts): string {
  return help ? puzzles.helped[help.kind] : puzzles.solved;
}
