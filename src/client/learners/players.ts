// Each page that shows one learner's progress also chooses who that is. It needs the words of `progress`.
import type { App } from '../shell/app.ts';
import { button } from '../shell/button.ts';
import type { Button, NavigateIntent } from '../shell/page.ts';
import type { Field } from '../shell/sheet.ts';
import { allLearners, currentLearner, shownName } from './learner.ts';

export interface ChooseIntent {
  readonly type: 'choose';
  readonly id: string;
}

export interface Section {
  readonly heading: string;
  readonly summary: string;
  readonly fields?: readonly Field[];
  readonly rows: readonly { readonly name: string; readonly value: string }[];
  readonly links: readonly Button<NavigateIntent>[];
}

/** A page of sections about the current learner. */
export interface Overview<Intent> {
  /** It is `null` unless several people share the device. */
  readonly players: { readonly label: string; readonly buttons: Button<ChooseIntent>[] } | null;
  readonly sections: readonly Section[];
  readonly footer: readonly Button<Intent>[];
}

export function playersOf(app: App): Overview<never>['players'] {
  const current = currentLearner(app);
  const buttons = allLearners(app).map((each) =>
    button(
      shownName(app, each),
      { type: 'choose', id: each.id },
      { pressed: each.id === current.id },
    ),
  );
  return shownName(app, current) ? { label: app.texts.progress.whoPlays, buttons } : null;
}
