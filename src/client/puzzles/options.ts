import { PUZZLE_RULES, type Puzzle } from '../../analysis/puzzle.ts';
import { unique } from '../../core/list.ts';
import { markControls } from '../board/controls.ts';
import type { App } from '../shell/app.ts';
import { choice, type Form } from '../shell/form.ts';
import type { PuzzleBook } from './book.ts';

/** The form that leads to the first unsolved puzzle of a rule and a grade. */
export function puzzleOptions(
  app: App,
  book: PuzzleBook,
  current: Puzzle,
  open: (puzzle: Puzzle) => void,
): Form {
  const { texts } = app;
  let { rule, grade } = current;
  const tally = (puzzles: readonly Puzzle[]): string =>
    `${book.countSolved(puzzles)}/${puzzles.length}`;
  return {
    submitLabel: texts.puzzles.go,
    rows() {
      const rules = choice('chips', {
        label: texts.gomokuOptions.rule,
        values: PUZZLE_RULES,
        value: rule,
        nameOf: (each) => texts.gomoku.rules[each],
        noteOf: (each) => tally(book.under(each)),
        choose: (each) => {
          rule = each;
        },
      });
      const grades = choice('chips', {
        label: texts.puzzles.grade,
        values: unique(book.under(rule).map((each) => each.grade)),
        value: grade,
        nameOf: String,
        noteOf: (each) => tally(book.under(rule, each)),
        choose: (each) => {
          grade = each;
        },
      });
      return [[rules], [grades], markControls(app)];
    },
    submit() {
      open(book.firstUnsolved(book.under(rule, grade)));
      return null;
    },
  };
}
