import { fingerprint } from '../../core/fingerprint.ts';
import { validated } from '../../core/validated.ts';
import type { OpeningSetup } from '../../games/gomoku/opening.ts';
import { isTermination, type MatchRecord } from '../../match/match.ts';
import type { App } from '../shell/app.ts';
import type { Button, NavigateIntent } from '../shell/page.ts';
import { reviewLink } from './link.ts';
import { SavedSchema } from './read-saved.ts';
import type { Online } from './saved.ts';

export interface RoomReview {
  /** It is a link while the game is kept. Otherwise the room answers its intent with `open`. */
  button(): Button<NavigateIntent | { readonly type: 'review' }>;
  /** Keeps the game, and opens its review. */
  open(): void;
}

/**
 * Keeps a room's finished game once, however often it is offered. A game that the user only watched,
 * or has deleted, or that has no move, is kept only when they review it.
 */
export function keepRoomGame(
  app: App,
  record: MatchRecord<OpeningSetup>,
  online: Online,
): RoomReview {
  const { collection, host } = app;
  const id = idOf(app, record, online);
  const keep = (): void => {
    collection.save({ id, kind: 'gomoku', data: { ...record, online }, isOver: true });
  };
  const item = collection.get(id);
  const isNew = !item || (item.deletedAt === null && !onlineOf(item.data));
  if (isNew && online.seat !== undefined && !record.log.every(isTermination)) keep();
  const isKept = (): boolean => collection.get(id)?.deletedAt === null;
  return {
    button() {
      const link = reviewLink(id, app.texts);
      return isKept() ? link : { ...link, intent: { type: 'review' } };
    },
    open() {
      if (!isKept()) keep();
      host.navigate(reviewLink(id, app.texts).intent.route, 'push');
    },
  };
}

/** The release kept a room's game with no names, under an id that follows from its moves. */
function idOf({ collection }: App, record: MatchRecord<OpeningSetup>, { id }: Online): string {
  const old = collection.get(fingerprint(JSON.stringify([validated(SavedSchema, record)])));
  return old && (onlineOf(old.data)?.id ?? id) === id ? old.id : `gomoku:${id}`;
}

function onlineOf(data: unknown): Online | undefined {
  return validated(SavedSchema, data)?.online;
}
