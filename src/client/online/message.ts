import type { Texts } from '../../locales/texts.ts';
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

export function expiredModel(result: Route, { online }: Texts): MessageModel {
  const wayOut = link(online.seeResult, result, { look: 'primary' });
  return { kind: 'message', text: online.resultKept, error: 'noSuchRoom', wayOut };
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
