import { range } from '../../core/list.ts';
import { type GomokuSetup, MAX_SIZE, MIN_SIZE, RULE_NAMES } from '../../games/gomoku/rules.ts';
import { type Control, check, choice, type OptionsForm } from '../options.ts';
import type { GomokuPresenter } from './presenter.ts';
import { GOMOKU_TEXTS } from './texts.ts';

const BOARD_SIZES = range(MAX_SIZE - MIN_SIZE + 1).map((n) => MIN_SIZE + n);

export class GomokuOptionsForm implements OptionsForm {
  readonly refusal = null;
  private setup: GomokuSetup;

  constructor(private readonly presenter: GomokuPresenter) {
    this.setup = presenter.setup;
  }

  rows(): Control[][] {
    const { app } = this.presenter;
    const texts = GOMOKU_TEXTS[app.language];
    const marks = (['moveNumbers', 'coordinates'] as const).map((name) =>
      check(texts[name], app.settings[name], (shown) => app.change({ [name]: shown })),
    );
    const rule = choice('chips', {
      label: texts.rule,
      values: RULE_NAMES,
      value: this.setup.rule,
      nameOf: (rule) => texts.rules[rule],
      noteOf: (rule) => texts.ruleSummaries[rule],
      choose: (rule) => this.change({ rule }),
    });
    const size = choice('list', {
      label: texts.size,
      values: BOARD_SIZES,
      value: this.setup.size,
      nameOf: (size) => `${size}×${size}`,
      choose: (size) => this.change({ size }),
    });
    return [marks, [rule], [size]];
  }

  submit(): boolean {
    this.presenter.startWith(this.setup);
    return true;
  }

  private change(setup: Partial<GomokuSetup>): void {
    this.setup = { ...this.setup, ...setup };
  }
}
