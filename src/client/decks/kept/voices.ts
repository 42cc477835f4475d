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

/** Says which of the decks' languages this device cannot speak. Each is named only once. */
export function reportMissingVoices(app: App, keptDecks: KeptDecks, voice: Voice): void {
  const read = (data: unknown): string[] | undefined => validated(v.array(v.string()), data);
  const slot = app.slot({ key: 'pairfive.voices.missing', version: 1, read });
  const told = REPORTED.get(app) ?? slot.load() ?? [];
  const missing = unique(
    keptDecks.all.flatMap(({ deck: { styles } }) =>
      [styles.a, styles.b].flatMap(({ language }) => language ?? []),
    ),
  ).filter((language) => !told.includes(language) && !voice.canSay({ text: 'a', language }));
  REPORTED.set(app, [...told, ...missing]);
  if (missing.length === 0) return;
  slot.save([...told, ...missing]);
  app.notify(
    notice(
      'decks',
      'noVoice',
      missing.map((tag) => voice.nameOfLanguage?.(tag, app) ?? tag),
    ),
  );
  app.host.clock.after(NOTICE_MS, () => app.dismiss('noVoice'));
}
