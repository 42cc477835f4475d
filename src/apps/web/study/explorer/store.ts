// The explorer's indexes have a database of their own, which only its workers open.
import { type IDBPDatabase, openDB } from 'idb';
import type { GameIndex } from '../../../../formats/explorer/game-index.ts';
import type { IndexStore, Shelf } from '../../../../formats/explorer/shelves.ts';

/** Each part of an index is a record under `[shelf, part]`, and so is each page, with its number. */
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

function pagesOn(shelf: Shelf): IDBKeyRange {
  return IDBKeyRange.bound([shelf, 'pages', 0], [shelf, 'pages', Number.MAX_VALUE]);
}

export const indexStore: IndexStore = {
  revisionOf: async (shelf) => (await open()).get(STORE, [shelf, 'revision']),

  async read(shelf, parts) {
    const { store } = (await open()).transaction(STORE);
    const revision: string | undefined = await store.get([shelf, 'revision']);
    if (revision === undefined) return undefined;
    const index: Partial<Record<keyof GameIndex, unknown>> = {};
    for (const part of parts)
      index[part] = await (part === 'pages'
        ? store.getAll(pagesOn(shelf))
        : store.get([shelf, part]));
    return { revision, index: index as GameIndex };
  },

  async write(shelf, index, replaces) {
    const transaction = (await open()).transaction(STORE, 'readwrite');
    const { store } = transaction;
    const writeParts = async (): Promise<boolean> => {
      if ((await store.get([shelf, 'revision'])) !== replaces) return false;
      const { pages, ...parts } = index;
      await store.delete(pagesOn(shelf));
      // Each record is copied as it is put, so they go one at a time.
      for (const [number, page] of pages.entries()) await store.put(page, [shelf, 'pages', number]);
      const revision = `${Date.now()} ${Math.random()}`;
      for (const [part, value] of Object.entries({ ...parts, revision }))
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
