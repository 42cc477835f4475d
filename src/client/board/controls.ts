// The fields that every page with a stone board has. Their words are in `gomokuOptions`.
import { range } from '../../core/list.ts';
import { MAX_SIZE, MIN_SIZE } from '../../games/gomoku/rules.ts';
import type { App } from '../shell/app.ts';
import { type Control, check, choice } from '../shell/form.ts';

const BOARD_SIZES = range(MAX_SIZE - MIN_SIZE + 1).map((n) => MIN_SIZE + n);

export function sizeControl(
  { texts }: App,
  value: number,
  choose: (size: number) => void,
): Control {
  return choice('list', {
    label: texts.gomokuOptions.size,
    values: BOARD_SIZES,
    value,
    nameOf: (size) => `${size}×${size}`,
    choose,
  });
}

/** Move numbers and coordinates. They are settings, so they apply at once. */
export function markControls(
  app: App,
  names: readonly ('moveNumbers' | 'coordinates')[] = ['moveNumbers', 'coordinates'],
): Control[] {
  return names.map((name) =>
    check(app.texts.gomokuOptions[name], app.settings[name], (on) => app.change({ [name]: on })),
  );
}
