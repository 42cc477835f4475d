import { BANK_RULES, LISTINGS } from '../../puzzles/bank.ts';
import { BANK_KINDS, type BankKind } from '../../puzzles/puzzle.ts';
import { markControls } from '../board/controls.ts';
import { dailyLink, mistakesLink } from '../learners/links.ts';
import { historyOf } from '../learners/tries.ts';
import type { App } from '../shell/app.ts';
import { link } from '../shell/button.ts';
import { choice, type Form } from '../shell/form.ts';
import type { Button } from '../shell/page.ts';
import { captionOf, describeTask } from './describe.ts';
import { chooseFilter, filterOf } from './filter.ts';
import type { TitledPuzzle } from './kept-sets.ts';
import type { Sitting } from './sitting.ts';

/** The form that picks the rule and the kind of the rated puzzles. */
export function filterOptions(app: App, { learner }: Sitting, onChosen: () => void): Form {
  const { texts } = app;
  let { rule, kind } = filterOf(learner);
  const exists = (wanted: BankKind | null): boolean =>
    LISTINGS.some((each) => each.rule === rule && each.kind === (wanted ?? each.kind));
  return {
    submitLabel: texts.puzzles.go,
    links: linksOf(app, learner),
    rows() {
      const rules = choice('chips', {
        label: texts.gomokuOptions.rule,
        values: BANK_RULES,
        value: rule,
        nameOf: (each) => texts.gomoku.rules[each],
        choose(each) {
          rule = each;
          if (!exists(kind)) kind = null;
        },
      });
      const kinds = choice('list', {
        label: texts.puzzles.kind,
        values: [null, ...BANK_KINDS],
        value: kind,
        nameOf: (each) => (each ? texts.puzzles.kinds[each] : texts.puzzles.allKinds),
        choose(each) {
          kind = each;
          if (!exists(kind)) rule = 'renju';
        },
      });
      return [[rules], [kinds], markControls(app, ['coordinates'])];
    },
    submit() {
      chooseFilter(learner, { rule, kind });
      onChosen();
      return null;
    },
  };
}

/** The form that picks one puzzle of a set, or one of the learner's mistakes. */
export function listOptions(
  app: App,
  { learner, solver }: Sitting,
  listed: readonly TitledPuzzle[],
  open: (id: string) => void,
): Form {
  const { texts } = app;
  const history = historyOf(app, learner);
  let chosen = listed.find(({ puzzle }) => puzzle.id === solver.puzzle.id);
  const names = new Map(
    listed.map((each, place) => {
      const name = each.title || describeTask(captionOf(each.puzzle), texts);
      return [each, `${place + 1}. ${name}${history.isSolved(each.puzzle.id) ? ' ✓' : ''}`];
    }),
  );
  return {
    submitLabel: texts.puzzles.goToOne,
    links: linksOf(app, learner),
    rows: () => [
      [
        choice('list', {
          label: texts.puzzles.one,
          values: listed,
          value: chosen,
          nameOf: (each) => names.get(each) ?? '',
          choose(each) {
            chosen = each;
          },
        }),
      ],
      markControls(app, ['coordinates']),
    ],
    submit() {
      if (chosen) open(chosen.puzzle.id);
      return null;
    },
  };
}

function linksOf(app: App, learner: Sitting['learner']): Button[] {
  const progress = link(app.texts.progress.title, { page: 'progress' });
  return [dailyLink(app, learner), mistakesLink(app, learner), progress].map((each) => ({
    ...each,
    look: 'link',
  }));
}
