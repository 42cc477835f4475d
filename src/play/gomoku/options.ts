import { at, range } from '../../core/list.ts';
import { LEVELS } from '../../engine/levels.ts';
import type { OpeningSetup } from '../../games/gomoku/opening.ts';
import { OPENING_NAMES, suits } from '../../games/gomoku/opening-rules.ts';
import { MAX_SIZE, MIN_SIZE, RULE_NAMES } from '../../games/gomoku/rules.ts';
import type { App } from '../app.ts';
import { type Control, check, choice, type OptionsForm } from '../options.ts';
import { OPENING_TEXTS } from './opening-texts.ts';
import type { GomokuPresenter } from './presenter.ts';
import { type Computer, DEFAULT_LEVEL, newGame } from './saved.ts';
import { GOMOKU_TEXTS, type GomokuTexts } from './texts.ts';

const BOARD_SIZES = range(MAX_SIZE - MIN_SIZE + 1).map((n) => MIN_SIZE + n);

export function sizeControl(
  value: number,
  texts: GomokuTexts,
  choose: (size: number) => void,
): Control {
  return choice('list', {
    label: texts.size,
    values: BOARD_SIZES,
    value,
    nameOf: (size) => `${size}×${size}`,
    choose,
  });
}

export function markControls(app: App): Control[] {
  return (['moveNumbers', 'coordinates'] as const).map((name) =>
    check(GOMOKU_TEXTS[app.language][name], app.settings[name], (on) => app.change({ [name]: on })),
  );
}

export class GomokuOptionsForm implements OptionsForm {
  readonly refusal = null;
  private setup: OpeningSetup;
  private hasComputer: boolean;
  private computer: Omit<Computer, 'seed'>;

  constructor(private readonly presenter: GomokuPresenter) {
    const { setup, computer } = presenter.round.saved();
    this.setup = setup;
    this.hasComputer = computer !== undefined;
    this.computer = computer ?? { seat: 1, level: DEFAULT_LEVEL };
  }

  get links(): OptionsForm['links'] {
    const texts = GOMOKU_TEXTS[this.presenter.app.language];
    return (['puzzles', 'study'] as const).map((page) => ({ page, label: texts[page] }));
  }

  rows(): Control[][] {
    const { app } = this.presenter;
    const texts = GOMOKU_TEXTS[app.language];
    const rule = choice('chips', {
      label: texts.rule,
      values: RULE_NAMES,
      value: this.setup.rule,
      nameOf: (rule) => texts.rules[rule],
      noteOf: (rule) => texts.ruleSummaries[rule],
      choose: (rule) => this.change({ rule }),
    });
    const size = sizeControl(this.setup.size, texts, (size) => this.change({ size }));
    const { opening: label, none, names } = OPENING_TEXTS[app.language];
    const opening = choice('list', {
      label,
      values: [null, ...OPENING_NAMES.filter((name) => suits(name, this.setup))],
      value: this.setup.opening ?? null,
      nameOf: (name) => (name ? names[name] : none),
      choose: (name) => this.change({ opening: name ?? undefined }),
    });
    return [...this.opponent(texts), [rule], [size, opening], markControls(app)];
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
      nameOf: (computersSeat) =>
        this.setup.opening
          ? at(OPENING_TEXTS[this.presenter.app.language].places, computersSeat)
          : texts.colours[computersSeat === 1 ? 'black' : 'white'],
      choose: (seat) => {
        this.computer = { ...this.computer, seat };
      },
    });
    return this.hasComputer ? [[opponent], [level, colour]] : [[opponent]];
  }

  private change(setup: Partial<OpeningSetup>): void {
    const { opening, ...board } = { ...this.setup, ...setup };
    this.setup = opening && suits(opening, board) ? { ...board, opening } : board;
  }
}
