import type { Texts } from '../../locales/texts.ts';
import type { App } from '../shell/app.ts';
import { link } from '../shell/button.ts';
import { describeNotice } from '../shell/notices.ts';
import type { Button } from '../shell/page.ts';
import type { Route } from '../shell/route.ts';
import { troubleNotice } from './troubles.ts';

/** Fills the page before the lobby or a room has arrived, or in place of one that never will. */
export interface MessageModel {
  readonly kind: 'message';
  readonly text: string;
  /** The code of the trouble. It is `null` while the page is only waiting. */
  readonly error: string | null;
  readonly wayOut: Button | null;
}

/** The kind of room and the deck that an address asks for. */
export interface Wanted {
  readonly game?: string;
  readonly deck?: string;
}

export function expiredModel(result: Route, { online }: Texts): MessageModel {
  const wayOut = link(online.seeResult, result, { look: 'primary' });
  return { kind: 'message', text: online.resultKept, error: 'noSuchRoom', wayOut };
}

/** The one file names what was asked for, and leads to the nearest thing that needs no server. */
export function noServerModel({ host, texts }: App, { game, deck }: Wanted = {}): MessageModel {
  const plain = messageModel('noServer', texts);
  if (!host.oneFile) return plain;
  const { noServer, toWhiteboard, toDecks } = texts.oneFile;
  const instead = (text: string, label: string, route: Route): MessageModel => ({
    ...plain,
    text,
    wayOut: link(label, route, { look: 'primary' }),
  });
  if (game === 'race')
    return instead(noServer.race, toWhiteboard, { page: 'whiteboard', query: { deck } });
  if (game === 'homework') return instead(noServer.homework, toDecks, { page: 'decks' });
  return { ...plain, text: noServer.play };
}

export function messageModel(error: string | null, texts: Texts): MessageModel {
  const { connecting, playHere, tryAnother } = texts.online;
  if (error === null) return { kind: 'message', text: connecting, error, wayOut: null };
  const wayOut =
    error === 'noServer'
      ? link(playHere, { page: 'home' }, { look: 'primary' })
      : link(tryAnother, { page: 'online' }, { look: 'primary' });
  return { kind: 'message', text: describeNotice(troubleNotice(error), texts), error, wayOut };
}
