import type { Stroke } from '../../client/board/board-model.ts';
import type { BoardScreen } from '../../client/board/board-screen.ts';
import { GOMOKU_TEXTS } from '../../client/gomoku/texts.ts';
import type { IconName } from '../../client/shell/icons.ts';
import type { Tap } from './events.ts';
import { app } from './host.ts';
import type { Drawable } from './page-view.ts';

/** A screen as `board.wxml` and `tools.wxml` read it. Its points are at the top, for short paths. */
export function boardData({ board, ...screen }: BoardScreen<IconName>): object {
  const boardLabel = GOMOKU_TEXTS[app.language].board;
  return { ...screen, ...board, strokes: board.strokes.map(asBar), boardLabel };
}

/** WXML has no SVG, so a stroke is a bar that is turned about its first end. */
function asBar({ kind, from, to }: Stroke): object {
  const [across, down] = [to.x - from.x, to.y - from.y];
  return { kind, ...from, length: Math.hypot(across, down), angle: Math.atan2(down, across) };
}

type BoardRound<Name extends string> = Record<Name, () => unknown> & {
  tap(point: string, by: 'touch'): void;
};

/** The handlers of those two templates. */
export function boardHandlers<Name extends string>(
  roundOf: (page: Drawable) => BoardRound<Name> | null,
): object {
  return {
    tapPoint(this: Drawable, { target }: Tap<{ point?: string }>) {
      const { point } = target.dataset;
      if (point) roundOf(this)?.tap(point, 'touch');
    },
    act(this: Drawable, { currentTarget }: Tap<{ action: Name; enabled: boolean }>) {
      const { action, enabled } = currentTarget.dataset;
      if (enabled) roundOf(this)?.[action]();
    },
  };
}
