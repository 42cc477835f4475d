import type { OwnFace } from '../../decks/deck-part.ts';
import type { App } from '../shell/app.ts';
import type { Send } from './remote-table.ts';
import type { Doubt } from './texts.ts';

/** What a visit lends to the game on its screen. */
export interface OnlineContext {
  readonly app: App;
  readonly send: Send;
  redraw(): void;
  /** For what cannot be undone. */
  askFirst(doubt: Doubt, then: () => void): void;
  say(face: OwnFace): void;
}
