import { Library } from '../../../client/deck-library/library.ts';
import type { MemoryPresenter } from '../../../client/memory/autosave.ts';
import { Dealer } from '../../../decks/dealer.ts';
import { ownFaces } from '../../../decks/sides.ts';
import { fileNamesOf } from '../../../formats/decks/deck.ts';
import type { Art } from '../memory/art.tsx';
import { deckStore } from './database.ts';
import { Files } from './files.ts';
import { Media } from './media.tsx';

/** The user's decks, connected to the game. */
export interface OwnDecks {
  readonly library: Library;
  readonly files: Files;
  readonly dealer: Dealer;
  readonly media: Media;
  readonly presenter: MemoryPresenter;
}

let opening: Promise<OwnDecks> | undefined;

export function openOwnDecks(presenter: MemoryPresenter): Promise<OwnDecks> {
  opening ??= open(presenter);
  return opening;
}

export async function loadOwnArt(presenter: MemoryPresenter): Promise<Art> {
  const { media, files } = await openOwnDecks(presenter);
  return media.artFor(ownFaces(presenter.round.saved()), (name) => files.urlOf(name));
}

async function open(presenter: MemoryPresenter): Promise<OwnDecks> {
  const { app } = presenter;
  const library = await new Library(deckStore, app).open();
  const files = new Files(() => library.report('notSaved'));
  const media = new Media();
  const dealer = new Dealer(
    () => library.decks,
    app.host.random,
    (face) => media.say(face),
  );
  presenter.shelf.decks = dealer;
  if (library.isComplete) files.removeAllBut(filesInUse(library, presenter)).catch(() => undefined);
  return { library, files, dealer, media, presenter };
}

/** A game in progress keeps its pictures, even if its deck is gone. */
function filesInUse({ decks }: Library, { games }: MemoryPresenter): Set<string | undefined> {
  return new Set([
    ...decks.flatMap(({ deck }) => fileNamesOf(deck)),
    ...games.flatMap(ownFaces).flatMap(({ picture, sound }) => [picture, sound]),
  ]);
}
