import { newRecord } from '../../formats/records/record.ts';
import { type GomokuSetup, RULE_NAMES } from '../../games/gomoku/rules.ts';
import { markControls, sizeControl } from '../board/controls.ts';
import { readSaved, type SavedGomoku } from '../gomoku/saved.ts';
import type { App } from '../shell/app.ts';
import { type Control, choice, type Form } from '../shell/form.ts';
import { type Notice, notice } from '../shell/notices.ts';
import type { StudyAutosave } from './controller.ts';
import { recordOf } from './game-record.ts';
import { studyOf } from './saved.ts';

interface FinishedGame {
  readonly at: number;
  readonly game: SavedGomoku;
}

/** Opens a finished game, or an empty board. */
export class StudyOptions implements Form {
  readonly submitLabel: string;
  private readonly games: readonly FinishedGame[];
  private game: FinishedGame | null;
  private setup: GomokuSetup;

  constructor(
    private readonly app: App,
    private readonly autosave: StudyAutosave,
  ) {
    this.setup = autosave.game.cursor.record;
    this.games = app.collection
      .list('gomoku')
      .flatMap(({ isOver, changedAt, data }) =>
        isOver ? { at: changedAt, game: data as SavedGomoku } : [],
      );
    this.game = this.games[0] ?? null;
    this.submitLabel = app.texts.study.open;
  }

  rows(): Control[][] {
    const { app } = this;
    const game = choice('list', {
      label: app.texts.study.finishedGames,
      values: [...this.games, null],
      value: this.game,
      nameOf: (each) => (each ? this.describe(each) : app.texts.study.emptyBoard),
      choose: (each) => {
        this.game = each;
      },
    });
    const { rule, size } = boardControls(app, this.setup, (setup) => {
      this.setup = setup;
    });
    return [markControls(app), [game], ...(this.game ? [] : [[rule, size]])];
  }

  submit(): Notice | null {
    const game = this.game?.game;
    // Replaying all of them would be slow, so a game is checked only as it is opened.
    if (game && !readSaved(game)) return notice('shell', 'saveDamaged');
    this.autosave.start(studyOf(game ? recordOf(game, this.app.texts) : newRecord(this.setup)));
    return null;
  }

  private describe(finished: FinishedGame): string {
    const { setup, computer } = finished.game;
    const { rules, levels } = this.app.texts.gomoku;
    const parts = [
      formatDate(finished.at),
      rules[setup.rule],
      computer && levels[computer.level - 1],
    ];
    return `${this.games.length - this.games.indexOf(finished)}. ${parts.filter(Boolean).join(' · ')}`;
  }
}

export function boardControls(
  app: App,
  { rule, size }: GomokuSetup,
  choose: (setup: GomokuSetup) => void,
): Record<keyof GomokuSetup, Control> {
  return {
    rule: choice('list', {
      label: app.texts.gomokuOptions.rule,
      values: RULE_NAMES,
      value: rule,
      nameOf: (each) => app.texts.gomoku.rules[each],
      choose: (each) => choose({ rule: each, size }),
    }),
    size: sizeControl(app, size, (each) => choose({ rule, size: each })),
  };
}

/** Gives the local time. It does without `Intl`, which WeChat lacks. */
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
