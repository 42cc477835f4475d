import type { Seat } from '../../core/game.ts';
import { at, range } from '../../core/list.ts';
import { LEVELS } from '../../engine/levels.ts';
import type { OpeningSetup } from '../../games/gomoku/opening.ts';
import { OPENING_NAMES, suits } from '../../games/gomoku/opening-rules.ts';
import { MAX_SIZE, MIN_SIZE, RULE_NAMES } from '../../games/gomoku/rules.ts';
import type { Language } from '../../locales/languages.ts';
import type { App } from '../shell/app.ts';
import { type Control, check, choice, type OptionsForm } from '../shell/form.ts';
import { APP_TEXTS } from '../shell/texts.ts';
import { OPENING_TEXTS } from './opening-texts.ts';
import type { GomokuPresenter } from './page.ts';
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

/** The rule, the size and the opening rule. */
export function setupControls(
  setup: OpeningSetup,
  language: Language,
  choose: (setup: OpeningSetup) => void,
): Control[][] {
  const texts = GOMOKU_TEXTS[language];
  const change = (fields: Partial<OpeningSetup>): void => {
    const { opening, ...board } = { ...setup, ...fields };
    choose(opening && suits(opening, board) ? { ...board, opening } : board);
  };
  const rule = choice('chips', {
    label: texts.rule,
    values: RULE_NAMES,
    value: setup.rule,
    nameOf: (rule) => texts.rules[rule],
    noteOf: (rule) => texts.ruleSummaries[rule],
    choose: (rule) => change({ rule }),
  });
  const { opening: label, none, names } = OPENING_TEXTS[language];
  const opening = choice('list', {
    label,
    values: [null, ...OPENING_NAMES.filter((name) => suits(name, setup))],
    value: setup.opening ?? null,
    nameOf: (name) => (name ? names[name] : none),
    choose: (name) => change({ opening: name ?? undefined }),
  });
  return [[rule], [sizeControl(setup.size, texts, (size) => change({ size })), opening]];
}

/** Asks which colour a person plays. Under an opening rule, that is only who starts. */
export function seatControl(
  seat: Seat,
  { opening }: OpeningSetup,
  language: Language,
  choose: (seat: 0 | 1) => void,
): Control {
  const { yourColour, colours } = GOMOKU_TEXTS[language];
  const names = opening ? OPENING_TEXTS[language].places : [colours.black, colours.white];
  return choice<0 | 1>('chips', {
    label: yourColour,
    values: [0, 1],
    value: seat === 0 ? 0 : 1,
    nameOf: (each) => at(names, each),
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
    const { language } = this.presenter.app;
    const texts = { ...APP_TEXTS[language], ...GOMOKU_TEXTS[language] };
    return (['online', 'puzzles', 'study'] as const).map((page) => ({ page, label: texts[page] }));
  }

  rows(): Control[][] {
    const { app } = this.presenter;
    const texts = GOMOKU_TEXTS[app.language];
    const board = setupControls(this.setup, app.language, (setup) => {
      this.setup = setup;
    });
    return [...this.opponent(texts), ...board, markControls(app)];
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
    const { language } = this.presenter.app;
    const colour = seatControl(1 - this.computer.seat, this.setup, language, (seat) => {
      this.computer = { ...this.computer, seat: seat === 0 ? 1 : 0 };
    });
    return this.hasComputer ? [[opponent], [level, colour]] : [[opponent]];
  }
}
