import { fingerprint } from '../../core/fingerprint.ts';
import type { App } from '../shell/app.ts';
import type { SavedGomoku } from './saved.ts';

/** Keeps a game that was played elsewhere, once, however often it is offered. */
export function keepFinished(game: SavedGomoku, { collection }: App): void {
  const id = fingerprint(JSON.stringify(game));
  if (!collection.get(id)) collection.save({ id, kind: 'gomoku', data: game, isOver: true });
}
