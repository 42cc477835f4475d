import { Library } from '../../../client/decks/library.ts';
import type { App } from '../../../client/shell/index.ts';
import { Dealer } from '../../../decks/dealer.ts';
import type { Art } from '../memory/art.tsx';
import { deckStore } from './database.ts';
import { Files } from './files.ts';
import { Media } from './media.tsx';

/** The user's decks, with their pictures and sounds. */
export interface OwnDecks {
  readonly library: Library;
  readonly files: Files;
  readonly dealer: Dealer;
  readonly media: Media;
  loadArt(names: readonly string[]): Promise<Art>;
}

let opening: Promise<OwnDecks> | undefined;

export function openOwnDecks(app: App): Promise<OwnDecks> {
  opening ??= open(app);
  return opening;
}

async function open(app: App): Promise<OwnDecks> {
  const library = await new Library(deckStore, app).open();
  const files = new Files(() => library.report('notSaved'));
  const media = new Media();
  const dealer = new Dealer(() => library.decks, app.host.random);
  const loadArt = (names: readonly string[]): Promise<Art> =>
    media.artFor(names, (name) => files.urlOf(name));
  return { library, files, dealer, media, loadArt };
}
