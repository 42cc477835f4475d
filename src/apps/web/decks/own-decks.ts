import {
  type KeptDecks,
  openKeptDecks,
  reportMissingVoice,
  type Voice,
} from '../../../client/decks/kept/index.ts';
import type { MemoryDevice } from '../../../client/memory/index.ts';
import type { App } from '../../../client/shell/index.ts';
import type { Dealer } from '../../../decks/dealer.ts';
import { builtInIdOf, mediaOf } from '../../../formats/decks/deck.ts';
import type { Art } from '../memory/art.tsx';
import { Files, picturePath } from './files.ts';
import { loadArt, voiceWith } from './media.tsx';

/** The user's decks, with their pictures and sounds. */
export interface OwnDecks {
  readonly keptDecks: KeptDecks;
  readonly dealer: Dealer;
  readonly voice: Voice;
  readonly memory: MemoryDevice;
  loadArt(names: readonly string[]): Promise<Art>;
}

type Urls = Pick<Files, 'urlOf'>;

let opening: Promise<OwnDecks> | undefined;

/** An exported page brings `files` of its own. */
export function openOwnDecks(app: App, files: Urls = new Files(app)): Promise<OwnDecks> {
  opening ??= open(app, files);
  return opening;
}

async function open(app: App, files: Urls): Promise<OwnDecks> {
  const keptDecks = await openKeptDecks(app);
  const { dealer } = keptDecks;
  const urlOf = (name: string): Promise<string | undefined> => files.urlOf(name);
  const voice = voiceWith(urlOf);
  addEventListener('hashchange', () => app.dismiss('noVoice'));
  const memory: MemoryDevice = {
    openDealer: async () => dealer,
    say(face) {
      if (voice.canSay(face)) voice.say(face);
      else if (face.text && face.language) reportMissingVoice(face.language, app, keptDecks, voice);
    },
  };
  return { keptDecks, dealer, voice, memory, loadArt: (names) => loadArt(names, urlOf) };
}

/** Has the service worker fetch each deck's built-in pictures, so that all of a deck plays offline. */
export function keepPicturesOffline(keptDecks: KeptDecks): void {
  const asked = new Set<string>();
  const ask = async (id: string): Promise<void> => {
    const ids = mediaOf(keptDecks.find(id)?.deck ?? { pairs: [] })
      .flatMap((name) => builtInIdOf(name) ?? [])
      .filter((each) => !asked.has(each));
    for (const each of ids) asked.add(each);
    if (ids.length > 0)
      (await navigator.serviceWorker?.ready)?.active?.postMessage(ids.map(picturePath));
  };
  keptDecks.subscribe((id) => void ask(id).catch(() => undefined));
}
