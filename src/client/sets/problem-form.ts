import { wholeNumber } from '../../core/typed-text.ts';
import { type Problem, TASKS, tidyTitle } from '../../formats/problems/problem.ts';
import { formatStones, parseStones } from '../../formats/problems/stones.ts';
import { RULE_NAMES } from '../../games/gomoku/rules.ts';
import type { App } from '../shell/app.ts';
import { type Control, choice, type Form, number, text } from '../shell/form.ts';
import { notice } from '../shell/notices.ts';

/** `place` counts from 0, among `count` problems. A change to what is asked has it checked anew. */
export function problemForm(
  { texts }: App,
  problem: Problem,
  { place, count }: { readonly place: number; readonly count: number },
  save: (edited: Problem, place: number) => void,
): Form {
  const { sets, gomoku } = texts;
  const draft = { ...problem, number: `${place + 1}`, position: parseStones(problem.stones) };
  const change = (fields: Partial<typeof draft>): void => void Object.assign(draft, fields);
  const boardRows = ({ position, task } = draft): Control[][] => {
    if (!position) return [];
    const tasks = choice('list', {
      label: sets.task,
      values: TASKS,
      value: task,
      nameOf: (each) => sets.tasks[each],
      choose: (each) => change({ task: each }),
    });
    const toMove = choice('chips', {
      label: sets.toMove,
      values: ['black', 'white'] as const,
      value: position.toMove,
      nameOf: (each) => gomoku.colours[each],
      choose: (each) => change({ position: { ...position, toMove: each } }),
    });
    const rule = choice('chips', {
      label: texts.gomokuOptions.rule,
      values: RULE_NAMES,
      value: position.rule,
      nameOf: (each) => gomoku.rules[each],
      choose: (each) => change({ position: { ...position, rule: each } }),
    });
    return [[tasks], [toMove], [rule]];
  };
  return {
    submitLabel: sets.save,
    rows: () => [
      [
        text(sets.problemTitle, draft.title, (title) => change({ title })),
        number(sets.number, draft.number, (typed) => change({ number: typed })),
      ],
      ...boardRows(),
    ],
    submit() {
      const { task, position } = draft;
      const wanted = wholeNumber(draft.number);
      if (!(wanted >= 1 && wanted <= count)) return notice('sets', 'badNumber', count);
      const [title, stones] = [tidyTitle(draft.title), position ? formatStones(position) : ''];
      const isSameQuestion =
        stones === problem.stones && task === problem.task && problem.flaw !== 'otherTask';
      save(isSameQuestion ? { ...problem, title } : { title, stones, task }, wanted - 1);
      return null;
    },
  };
}
