import { type DeckStore, Library } from '../../client/decks/library.ts';
import type { MemoryDevice } from '../../client/memory/index.ts';
import { Dealer } from '../../decks/dealer.ts';
import { app } from './host.ts';

const KEY = 'pairfive.deck.';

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

export const memoryDevice: MemoryDevice = {
  openDealer: () => libraryOpened.then(() => dealer),
  say: () => undefined,
};
