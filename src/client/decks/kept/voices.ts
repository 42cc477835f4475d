import * as v from 'valibot';
import { unique } from '../../../core/list.ts';
import { validated } from '../../../core/validated.ts';
import type { OwnFace } from '../../../decks/deck-part.ts';
import type { App } from '../../shell/app.ts';
import { notice } from '../../shell/notices.ts';
import type { KeptDecks } from './kept-decks.ts';

/** The notice lies over the page, so that no card moves, and so it does not stay. */
const NOTICE_MS = 10_000;

/** What has been said, for a device on which nothing can be stored. */
const REPORTED = new WeakMap<App, string[]>();

/** A front end's way to make a face heard. */
export interface Voice {
  /** Plays a face's sound, or speaks its text. */
  say(face: OwnFace): void;
  canSay(face: OwnFace): boolean;
  /** Names a language in the user's own. A front end that cannot leaves it out. */
  nameOfLanguage?(tag: string, app: App): string;
}

/** Says that this device cannot speak a language, or those that share a deck with it. Each is named only once. */
export function reportMissingVoice(
  language: string,
  app: App,
  keptDecks: KeptDecks,
  voice: Voice,
): void {
  const read = (data: unknown): string[] | undefined => validated(v.array(v.string()), data);
  const slot = app.slot({ key: 'pairfive.voices.missing', version: 1, read });
  const told = REPORTED.get(app) ?? slot.load() ?? [];
  if (told.includes(language)) return;
  const beside = keptDecks.all
    .map(({ deck: { styles } }) => [styles.a, styles.b].flatMap((style) => style.language ?? []))
    .find((languages) => languages.includes(language));
  const missing = unique([language, ...(beside ?? [])]).filter(
    (tag) => !told.includes(tag) && !voice.canSay({ text: tag, language: tag }),
  );
  const names = missing.map((tag) => voice.nameOfLanguage?.(tag, app) ?? tag);
  REPORTED.set(app, [...told, ...missing]);
  slot.save([...told, ...missing]);
  app.notify(notice('decks', 'noVoice', names));
  app.host.clock.after(NOTICE_MS, () => app.dismiss('noVoice'));
}
