import type { BoardScreen } from '../board/board-screen.ts';
import type { GamePageIntent, GamePageScreen } from '../shell/game-page.ts';
import type { GomokuIntent } from './screen.ts';

export type GomokuPageIntent =
  | GamePageIntent
  | GomokuIntent
  | { readonly type: 'playLevel'; readonly level: number }
  | { readonly type: 'hint' | 'stop' | 'study' | 'thinkAgain' };

export interface LocalBoard extends BoardScreen<GomokuPageIntent> {
  /** For a front end that also shows the result in a dialog of the platform's. */
  readonly dialogButtons: { readonly confirmText: string; readonly cancelText: string };
}

export type GomokuPageScreen = GamePageScreen<LocalBoard, GomokuPageIntent>;
