import type { Seat } from '../../core/game.ts';
import { at } from '../../core/list.ts';
import { LEVELS } from '../../engine/levels.ts';
import type { OpeningSetup } from '../../games/gomoku/opening.ts';
import { OPENING_NAMES, suits } from '../../games/gomoku/opening-rules.ts';
import { RULE_NAMES } from '../../games/gomoku/rules.ts';
import { markControls, sizeControl } from '../board/controls.ts';
import type { App } from '../shell/app.ts';
import type { Autosave } from '../shell/autosave.ts';
import { link } from '../shell/button.ts';
import { type Control, choice, type Form } from '../shell/form.ts';
import type { LocalGame } from '../shell/local-game.ts';
import type { Button } from '../shell/page.ts';
import { type Computer, DEFAULT_LEVEL, newGame, type SavedGomoku } from './saved.ts';

/** The rule, the size and the opening rule. */
export function setupControls(
  app: App,
  setup: OpeningSetup,
  choose: (setup: OpeningSetup) => void,
): Control[][] {
  const { gomoku, gomokuOptions: texts } = app.texts;
  const change = (fields: Partial<OpeningSetup>): void => {
    const { opening, ...board } = { ...setup, ...fields };
    choose(opening && suits(opening, board) ? { ...board, opening } : board);
  };
  const rule = choice('chips', {
    label: texts.rule,
    values: RULE_NAMES,
    value: setup.rule,
    nameOf: (rule) => gomoku.rules[rule],
    noteOf: (rule) => texts.ruleSummaries[rule],
    choose: (rule) => change({ rule }),
  });
  const opening = choice('list', {
    label: texts.opening,
    values: [null, ...OPENING_NAMES.filter((name) => suits(name, setup))],
    value: setup.opening ?? null,
    nameOf: (name) => (name ? gomoku.opening.names[name] : texts.none),
    choose: (name) => change({ opening: name ?? undefined }),
  });
  return [[rule], [sizeControl(app, setup.size, (size) => change({ size })), opening]];
}

/** Asks which colour a person plays. Under an opening rule, that is only who starts. */
export function seatControl(
  { texts }: App,
  seat: Seat,
  { opening }: OpeningSetup,
  choose: (seat: 0 | 1) => void,
): Control {
  const { black, white } = texts.gomoku.colours;
  const names = opening ? texts.gomokuOptions.places : [black, white];
  return choice<0 | 1>('chips', {
    label: texts.gomokuOptions.yourColour,
    values: [0, 1],
    value: seat === 0 ? 0 : 1,
    nameOf: (each) => at(names, each),
    choose,
  });
}

export class GomokuOptions implements Form {
  readonly links: readonly Button[];
  private setup: OpeningSetup;
  private hasComputer: boolean;
  private computer: Omit<Computer, 'seed'>;

  constructor(
    private readonly app: App,
    private readonly autosave: Autosave<SavedGomoku, LocalGame<SavedGomoku>>,
  ) {
    const { setup, computer } = autosave.game.saved();
    this.setup = setup;
    this.hasComputer = computer !== undefined;
    this.computer = computer ?? { seat: 1, level: DEFAULT_LEVEL };
    this.links = (['online', 'puzzles', 'study'] as const).map((page) =>
      link(app.texts.gomokuOptions[page], { page }, { look: 'link' }),
    );
  }

  rows(): Control[][] {
    const board = setupControls(this.app, this.setup, (setup) => {
      this.setup = setup;
    });
    return [...this.opponentRows(), ...board, markControls(this.app)];
  }

  submit(): null {
    const computer = this.hasComputer ? this.computer : undefined;
    this.autosave.start(newGame({ setup: this.setup, computer }, this.app.host.random));
    return null;
  }

  private opponentRows(): Control[][] {
    const { gomoku, gomokuOptions: texts } = this.app.texts;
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
      nameOf: (level) => `${level} · ${gomoku.levels[level - 1]}`,
      choose: (level) => {
        this.computer = { ...this.computer, level };
      },
    });
    const colour = seatControl(this.app, 1 - this.computer.seat, this.setup, (seat) => {
      this.computer = { ...this.computer, seat: seat === 0 ? 1 : 0 };
    });
    return this.hasComputer ? [[opponent], [level, colour]] : [[opponent]];
  }
}
