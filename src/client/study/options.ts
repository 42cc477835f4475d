import { newRecord } from '../../formats/records/record.ts';
import { type GomokuSetup, RULE_NAMES } from '../../games/gomoku/rules.ts';
import type { Language } from '../../locales/languages.ts';
import { type FinishedGame, finishedGames } from '../gomoku/finished.ts';
import { markControls, sizeControl } from '../gomoku/options.ts';
import { readSaved } from '../gomoku/saved.ts';
import { GOMOKU_TEXTS } from '../gomoku/texts.ts';
import { type Control, choice, type OptionsForm } from '../shell/form.ts';
import { type Notice, storageNotice } from '../shell/notices.ts';
import { recordOf } from './game-record.ts';
import type { StudyPresenter } from './page.ts';
import { STUDY_TEXTS } from './texts.ts';

/** Opens a finished game, or an empty board. */
export class StudyOptionsForm implements OptionsForm {
  refusal: Notice | null = null;
  readonly submitLabel: string;
  private readonly games: readonly FinishedGame[];
  private game: FinishedGame | null;
  private setup: GomokuSetup;

  constructor(private readonly presenter: StudyPresenter) {
    const { rule, size } = presenter.round.cursor.record;
    this.setup = { rule, size };
    this.games = finishedGames(presenter.app);
    this.game = this.games[0] ?? null;
    this.submitLabel = STUDY_TEXTS[presenter.app.language].open;
  }

  rows(): Control[][] {
    const { app } = this.presenter;
    const words = STUDY_TEXTS[app.language];
    const game = choice('list', {
      label: words.finishedGames,
      values: [...this.games, null],
      value: this.game,
      nameOf: (each) => (each ? this.describe(each) : words.emptyBoard),
      choose: (each) => {
        this.game = each;
      },
    });
    const setup = setupControls(this.setup, app.language, (chosen) => {
      this.setup = chosen;
    });
    return [markControls(app), [game], ...(this.game ? [] : [setup])];
  }

  submit(): boolean {
    const { presenter, game } = this;
    // Replaying all of them would be slow, so a game is checked only as it is opened.
    this.refusal = game && !readSaved(game.game) ? storageNotice('saveDamaged') : null;
    if (this.refusal) return false;
    presenter.study(game ? recordOf(game.game, presenter.app.language) : newRecord(this.setup));
    return true;
  }

  private describe(finished: FinishedGame): string {
    const { at, game } = finished;
    const { app } = this.presenter;
    const { rules, levels } = GOMOKU_TEXTS[app.language];
    const parts = [
      formatDate(at),
      rules[game.setup.rule],
      game.computer && levels[game.computer.level - 1],
    ];
    return `${this.games.length - this.games.indexOf(finished)}. ${parts.filter(Boolean).join(' · ')}`;
  }
}

export function setupControls(
  setup: GomokuSetup,
  language: Language,
  change: (setup: GomokuSetup) => void,
): Control[] {
  const texts = GOMOKU_TEXTS[language];
  return [
    choice('list', {
      label: texts.rule,
      values: RULE_NAMES,
      value: setup.rule,
      nameOf: (rule) => texts.rules[rule],
      choose: (rule) => change({ ...setup, rule }),
    }),
    sizeControl(setup.size, texts, (size) => change({ ...setup, size })),
  ];
}

/** In local time, and without `Intl`, which WeChat lacks. */
function formatDate(at: number): string {
  // biome-ignore lint/style/noRestrictedGlobals: it only formats a time that the host's clock gave.
  const date = new Date(at);
  const [month, day, hour, minute] = [
    date.getMonth() + 1,
    date.getDate(),
    date.getHours(),
    date.getMinutes(),
  ].map((part) => `${part}`.padStart(2, '0'));
  return `${date.getFullYear()}-${month}-${day} ${hour}:${minute}`;
}
