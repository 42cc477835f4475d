import type { Database } from '../../client/storage/index.ts';

const ITEM_KEY = 'pairfive.item.';
/** The release kept each deck under this, until the deck is first written as an item. */
const DECK_KEY = 'pairfive.deck.';

/** A missing key reads as ''. */
const recordWith = (id: string): unknown => wx.getStorageSync<unknown>(ITEM_KEY + id) || undefined;

/** WeChat's storage, with a key for each item. It keeps no files: its decks have no photos. */
export const createDatabase = (
  readMany: (keys: string[]) => unknown[] | Promise<unknown[]>,
): Database => ({
  async readAll() {
    const { keys } = wx.getStorageInfoSync();
    return readMany(keys.filter((key) => key.startsWith(ITEM_KEY) || key.startsWith(DECK_KEY)));
  },
  read: async (ids) => ids.map(recordWith),
  async update(ids, change) {
    for (const item of change(ids.map(recordWith))) {
      wx.setStorageSync(ITEM_KEY + item.id, JSON.parse(JSON.stringify(item)));
      if (item.kind === 'deck') wx.removeStorageSync(DECK_KEY + item.id);
    }
  },
  async remove(ids) {
    for (const id of ids) wx.removeStorageSync(ITEM_KEY + id);
  },
  readFile: async () => undefined,
  writeFile: () => Promise.reject(new Error('WeChat keeps no files.')),
  removeFiles: async () => undefined,
  // WeChat clears a program's storage only with the program itself.
  persist: async () => true,
});
