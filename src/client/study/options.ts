import { newRecord } from '../../formats/records/record.ts';
import { type GomokuSetup, RULE_NAMES } from '../../games/gomoku/rules.ts';
import { markControls, sizeControl } from '../board/controls.ts';
import type { App } from '../shell/app.ts';
import { link } from '../shell/button.ts';
import { type Control, choice, type Form } from '../shell/form.ts';
import type { Button } from '../shell/page.ts';
import type { StudyAutosave } from './controller.ts';
import { studyOf } from './saved.ts';

/** Opens an empty board, or leads to the games and studies in the library. */
export class StudyOptions implements Form {
  readonly submitLabel: string;
  readonly links: readonly Button[];
  private setup: GomokuSetup;

  constructor(
    private readonly app: App,
    private readonly autosave: StudyAutosave,
  ) {
    this.setup = autosave.game.cursor.record;
    this.submitLabel = app.texts.study.emptyBoard;
    this.links = [link(app.texts.study.library, { page: 'library' }, { look: 'link' })];
  }

  rows(): Control[][] {
    const { rule, size } = boardControls(this.app, this.setup, (setup) => {
      this.setup = setup;
    });
    return [markControls(this.app, ['moveNumbers']), [rule, size]];
  }

  submit(): null {
    this.autosave.start(studyOf(newRecord(this.setup)));
    return null;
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
