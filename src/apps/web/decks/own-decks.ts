import { type KeptDecks, openKeptDecks } from '../../../client/decks/kept/index.ts';
import type { MemoryDevice } from '../../../client/memory/index.ts';
import type { App } from '../../../client/shell/index.ts';
import type { Dealer } from '../../../decks/dealer.ts';
import type { Art } from '../memory/art.tsx';
import { Files } from './files.ts';
import { Media } from './media.tsx';

/** The user's decks, with their pictures and sounds. */
export interface OwnDecks {
  readonly keptDecks: KeptDecks;
  readonly files: Files;
  readonly dealer: Dealer;
  readonly media: Media;
  readonly memory: MemoryDevice;
  loadArt(names: readonly string[]): Promise<Art>;
}

let opening: Promise<OwnDecks> | undefined;

export function openOwnDecks(app: App): Promise<OwnDecks> {
  opening ??= open(app);
  return opening;
}

async function open(app: App): Promise<OwnDecks> {
  const keptDecks = await openKeptDecks(app);
  const { dealer } = keptDecks;
  const files = new Files(app);
  const media = new Media();
  const memory: MemoryDevice = { openDealer: async () => dealer, say: (face) => media.say(face) };
  const loadArt = (names: readonly string[]): Promise<Art> =>
    media.artFor(names, (name) => files.urlOf(name));
  return { keptDecks, files, dealer, media, memory, loadArt };
}
