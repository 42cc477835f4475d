import type { BoardScreen } from '../board/board-screen.ts';
import type { GamePageIntent, GamePageScreen } from '../shell/game-page.ts';
import type { GomokuIntent } from './screen.ts';

export type GomokuPageIntent =
  | GamePageIntent
  | GomokuIntent
  | { readonly type: 'playLevel'; readonly level: number }
  | { readonly type: 'hint' | 'stop' | 'study' | 'thinkAgain' };

export interface LocalBoard extends BoardScreen<GomokuPageIntent> {
  /** When the result offers another level, that offer in the few letters of a platform's dialog. */
  readonly shortOffer?: string;
}

export type GomokuPageScreen = GamePageScreen<LocalBoard, GomokuPageIntent>;
