// The explorer's indexes have a database of their own, which only its workers open.
import { type IDBPDatabase, openDB } from 'idb';
import type { GameIndex } from '../../../../formats/explorer/game-index.ts';
import type { IndexStore } from '../../../../formats/explorer/shelves.ts';

/** Each part of an index is a record, under the key `[shelf, part]`. */
const STORE = 'parts';

let opening: Promise<IDBPDatabase> | undefined;

function open(): Promise<IDBPDatabase> {
  opening ??= openDB('pairfive-explorer', 1, {
    upgrade: (created) => void created.createObjectStore(STORE),
    blocking() {
      void opening?.then((database) => database.close());
      opening = undefined;
    },
    terminated() {
      opening = undefined;
    },
  });
  return opening;
}

export const indexStore: IndexStore = {
  revisionOf: async (shelf) => (await open()).get(STORE, [shelf, 'revision']),

  async read(shelf, parts) {
    const { store } = (await open()).transaction(STORE);
    const revision: string | undefined = await store.get([shelf, 'revision']);
    if (revision === undefined) return undefined;
    const index: Partial<GameIndex> = {};
    for (const part of parts) index[part] = await store.get([shelf, part]);
    return { revision, index: index as GameIndex };
  },

  async write(shelf, index, replaces) {
    const transaction = (await open()).transaction(STORE, 'readwrite');
    const { store } = transaction;
    const writeParts = async (): Promise<boolean> => {
      if ((await store.get([shelf, 'revision'])) !== replaces) return false;
      // The revision goes last. Each part is copied as it is put, so they go one at a time.
      const revision = `${Date.now()} ${Math.random()}`;
      for (const [part, value] of Object.entries({ ...index, revision }))
        await store.put(value, [shelf, part]);
      return true;
    };
    const writing = writeParts().catch((error: unknown) => {
      // A part that cannot even be copied fails no request, and the parts before it would stay.
      if (!transaction.error) transaction.abort();
      throw error;
    });
    return (await Promise.all([writing, transaction.done]))[0];
  },
};
