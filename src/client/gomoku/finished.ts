import * as v from 'valibot';
import { validated } from '../../core/json.ts';
import type { App } from '../shell/app.ts';
import type { SaveFormat } from '../shell/save-slot.ts';
import { type SavedGomoku, SavedSchema } from './saved.ts';

/** About 300 kB. Past it, the oldest game makes room. */
const MAX_GAMES = 500;

export interface FinishedGame {
  /** In milliseconds since 1970. */
  readonly at: number;
  readonly game: SavedGomoku;
}

const FORMAT: SaveFormat<FinishedGame[]> = {
  key: 'pairfive.gomoku.finished',
  version: 1,
  read: (data) => validated(v.array(v.object({ at: v.number(), game: SavedSchema })), data),
};

/** The latest first. */
export function finishedGames(app: App): FinishedGame[] {
  return app.slot(FORMAT).load() ?? [];
}

/** A game that ends again after Undo and Redo is still one game. */
export function keepFinished(game: SavedGomoku, app: App): void {
  const slot = app.slot(FORMAT);
  const key = ({ setup, log }: SavedGomoku): string => [setup.rule, setup.size, log].join();
  const others = (slot.load() ?? []).filter((each) => key(each.game) !== key(game));
  slot.save([{ at: app.host.clock.now(), game }, ...others].slice(0, MAX_GAMES));
}
