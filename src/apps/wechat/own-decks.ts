import { type DeckStore, Library } from '../../client/deck-library/library.ts';
import { MemoryPresenter } from '../../client/memory/autosave.ts';
import { Dealer } from '../../decks/dealer.ts';
import type { Deck } from '../../formats/decks/deck.ts';
import { formatDeckLink } from '../../formats/decks/link.ts';
import { app } from './host.ts';

const KEY = 'pairfive.deck.';
/** WeChat states no limit, so this keeps to the length that any link can have. */
const MAX_PATH_LENGTH = 2000;

const store: DeckStore = {
  all: async () =>
    wx
      .getStorageInfoSync()
      .keys.filter((key) => key.startsWith(KEY))
      .map((key) => wx.getStorageSync<unknown>(key)),
  get: async (id) => wx.getStorageSync<unknown>(KEY + id),
  put: async (record) => wx.setStorageSync(KEY + record.id, JSON.parse(JSON.stringify(record))),
  remove: async (id) => wx.removeStorageSync(KEY + id),
};

export const library = new Library(store, app);
export const libraryOpened = library.open();
export const dealer = new Dealer(() => library.decks, app.host.random);

let presenter: MemoryPresenter | undefined;

/** The decks page starts games too. */
export function memoryPresenter(): MemoryPresenter {
  if (!presenter) {
    presenter = new MemoryPresenter(app, { decks: dealer });
    presenter.setWatched(false);
  }
  return presenter;
}

const paths = new WeakMap<Deck, string>();

/** The path of a card that plays the deck, or `null` if the deck is too long for one. */
export function sharePathOf(deck: Deck): string | null {
  const path = paths.get(deck) ?? `/pages/decks/decks?play=${formatDeckLink(deck)}`;
  paths.set(deck, path);
  return path.length <= MAX_PATH_LENGTH ? path : null;
}
