import type { Seat } from '../../core/game.ts';
import { at } from '../../core/list.ts';
import { LEVELS } from '../../engine/levels.ts';
import type { OpeningSetup } from '../../games/gomoku/opening.ts';
import { OPENING_NAMES, suits } from '../../games/gomoku/opening-rules.ts';
import { RULE_NAMES } from '../../games/gomoku/rules.ts';
import { markControls, sizeControl } from '../board/controls.ts';
import { scoreAt } from '../learners/ladder.ts';
import { currentLearner } from '../learners/learner.ts';
import type { App } from '../shell/app.ts';
import { link } from '../shell/button.ts';
import { type Control, check, choice, type Form } from '../shell/form.ts';
import type { Button } from '../shell/page.ts';
import type { Choices } from './choices.ts';
import { chooseCoach, wantsCoach } from './coach.ts';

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

  constructor(
    private readonly app: App,
    private choices: Choices,
    private readonly start: (choices: Choices) => void,
  ) {
    this.links = (['online', 'learn', 'puzzles', 'study'] as const).map((page) =>
      link(app.texts.gomokuOptions[page], { page }, { look: 'link' }),
    );
  }

  rows(): Control[][] {
    const board = setupControls(this.app, this.choices.setup, (setup) => this.change({ setup }));
    return [...this.opponentRows(), ...board, markControls(this.app)];
  }

  submit(): null {
    this.start(this.choices);
    return null;
  }

  private opponentRows(): Control[][] {
    const { gomoku, gomokuOptions: texts, progress } = this.app.texts;
    const learner = currentLearner(this.app);
    const { setup, hasComputer, computer } = this.choices;
    const opponent = choice('chips', {
      label: texts.opponent,
      values: [false, true],
      value: hasComputer,
      nameOf: (isComputer) => texts.opponents[isComputer ? 'computer' : 'person'],
      choose: (hasComputer) => this.change({ hasComputer }),
    });
    const level = choice('list', {
      label: texts.level,
      values: LEVELS.map((_, place) => place + 1),
      value: computer.level,
      nameOf(level) {
        const score = scoreAt(learner, level);
        return [level, gomoku.levels[level - 1], score && progress.score(score)]
          .filter(Boolean)
          .join(' · ');
      },
      choose: (level) => this.change({ computer: { ...computer, level } }),
    });
    const colour = seatControl(this.app, 1 - computer.seat, setup, (seat) =>
      this.change({ computer: { ...computer, seat: seat === 0 ? 1 : 0 } }),
    );
    const coach = check(texts.coach, wantsCoach(learner), (on) => chooseCoach(learner, on));
    return hasComputer ? [[opponent], [level, colour], [coach]] : [[opponent]];
  }

  private change(choices: Partial<Choices>): void {
    this.choices = { ...this.choices, ...choices };
  }
}
