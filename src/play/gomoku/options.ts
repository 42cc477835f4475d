import { range } from '../../core/list.ts';
import { LEVELS } from '../../engine/levels.ts';
import { type GomokuSetup, MAX_SIZE, MIN_SIZE, RULE_NAMES } from '../../games/gomoku/rules.ts';
import { type Control, check, choice, type OptionsForm } from '../options.ts';
import type { GomokuPresenter } from './presenter.ts';
import { type Computer, DEFAULT_LEVEL, newGame } from './saved.ts';
import { GOMOKU_TEXTS, type GomokuTexts } from './texts.ts';

const BOARD_SIZES = range(MAX_SIZE - MIN_SIZE + 1).map((n) => MIN_SIZE + n);

export class GomokuOptionsForm implements OptionsForm {
  readonly refusal = null;
  private setup: GomokuSetup;
  private hasComputer: boolean;
  private computer: Omit<Computer, 'seed'>;

  constructor(private readonly presenter: GomokuPresenter) {
    const { setup, computer } = presenter.round.saved();
    this.setup = setup;
    this.hasComputer = computer !== undefined;
    this.computer = computer ?? { seat: 1, level: DEFAULT_LEVEL };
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
    return [...this.opponent(texts), [rule], [size], marks];
  }

  submit(): boolean {
    const computer = this.hasComputer ? this.computer : undefined;
    this.presenter.start(newGame({ setup: this.setup, computer }, this.presenter.app.host.random));
    return true;
  }

  private opponent(texts: GomokuTexts): Control[][] {
    const opponent = choice('chips', {
      label: texts.opponent,
      values: [false, true],
      value: this.hasComputer,
      nameOf: (isComputer) => texts.opponents[isComputer ? 'computer' : 'person'],
      choose: (isComputer) => {
        this.hasComputer = isComputer;
      },
    });
    const level = choice('list', {
      label: texts.level,
      values: LEVELS.map((_, place) => place + 1),
      value: this.computer.level,
      nameOf: (level) => `${level} · ${texts.levels[level - 1]}`,
      choose: (level) => {
        this.computer = { ...this.computer, level };
      },
    });
    const colour = choice('chips', {
      label: texts.yourColour,
      values: [1, 0] as const,
      value: this.computer.seat,
      nameOf: (computersSeat) => texts.colours[computersSeat === 1 ? 'black' : 'white'],
      choose: (seat) => {
        this.computer = { ...this.computer, seat };
      },
    });
    return this.hasComputer ? [[opponent], [level, colour]] : [[opponent]];
  }

  private change(setup: Partial<GomokuSetup>): void {
    this.setup = { ...this.setup, ...setup };
  }
}
