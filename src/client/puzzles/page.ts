import * as v from 'valibot';
import { PUZZLE_RULES, type Puzzle } from '../../analysis/puzzle.ts';
import { validated } from '../../core/json.ts';
import { unique } from '../../core/list.ts';
import { err, ok } from '../../core/result.ts';
import type { Rule } from '../../games/gomoku/rules.ts';
import { inEachLanguage } from '../../locales/languages.ts';
import type { EngineClient } from '../engine/engine-client.ts';
import { markControls } from '../gomoku/options.ts';
import { GOMOKU_TEXTS } from '../gomoku/texts.ts';
import type { App } from '../shell/app.ts';
import { Presenter } from '../shell/autosave.ts';
import { type Control, choice, type OptionsForm } from '../shell/form.ts';
import { PuzzleBook } from './book.ts';
import { PuzzleRound, type SavedPuzzle } from './controller.ts';
import { PUZZLE_TEXTS } from './texts.ts';

export class PuzzlePresenter extends Presenter<SavedPuzzle, PuzzleRound> {
  constructor(
    app: App,
    thinker: EngineClient,
    readonly book = new PuzzleBook(app),
  ) {
    const puzzleOf = (saved?: SavedPuzzle): Puzzle =>
      (saved && book.find(saved.id)) ?? book.firstUnsolved(book.under('freestyle'));
    super(app, {
      name: 'puzzles',
      saveVersion: 1,
      read: (data) => validated(v.object({ id: v.string() }), data),
      fresh: (last) => ({ id: (last ? book.neighbour(puzzleOf(last), 1) : puzzleOf()).id }),
      again: (saved) => saved,
      fromLink(query) {
        const id = query.get('id');
        if (id === undefined) return ok(null);
        const text = inEachLanguage((language) => PUZZLE_TEXTS[language].badLink);
        return book.find(id) ? ok({ id }) : err({ code: 'badLink', text });
      },
      open: (saved, context) =>
        new PuzzleRound(puzzleOf(saved), {
          ...context,
          book,
          thinker,
          turnTo: ({ id }) => this.start({ id }),
        }),
    });
  }
}

/** Leads to the first unsolved puzzle of a rule and a grade. */
export class PuzzleOptionsForm implements OptionsForm {
  readonly refusal = null;
  readonly submitLabel: string;
  private rule: Rule;
  private grade: number;

  constructor(private readonly presenter: PuzzlePresenter) {
    ({ rule: this.rule, grade: this.grade } = presenter.round.puzzle);
    this.submitLabel = PUZZLE_TEXTS[presenter.app.language].go;
  }

  rows(): Control[][] {
    const { app, book } = this.presenter;
    const [texts, words] = [GOMOKU_TEXTS[app.language], PUZZLE_TEXTS[app.language]];
    const tally = (puzzles: readonly Puzzle[]): string =>
      `${book.countSolved(puzzles)}/${puzzles.length}`;
    const rule = choice('chips', {
      label: texts.rule,
      values: PUZZLE_RULES,
      value: this.rule,
      nameOf: (each) => texts.rules[each],
      noteOf: (each) => tally(book.under(each)),
      choose: (each) => {
        this.rule = each;
      },
    });
    const grade = choice('chips', {
      label: words.grade,
      values: unique(book.under(this.rule).map((each) => each.grade)),
      value: this.grade,
      nameOf: String,
      noteOf: (each) => tally(book.under(this.rule, each)),
      choose: (each) => {
        this.grade = each;
      },
    });
    return [[rule], [grade], markControls(app)];
  }

  submit(): boolean {
    const { book } = this.presenter;
    this.presenter.start({ id: book.firstUnsolved(book.under(this.rule, this.grade)).id });
    return true;
  }
}
