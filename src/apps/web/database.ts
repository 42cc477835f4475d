import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import type { App, ItemStore } from '../../client/shell/index.ts';
import { type Database, openItemStore } from '../../client/storage/index.ts';

const NAME = 'pairfive';
/** The object store has the name that the release gave it, when it held only decks. */
const ITEMS = 'decks';

interface Schema extends DBSchema {
  decks: { key: string; value: unknown };
  files: { key: string; value: { readonly bytes: Uint8Array; readonly addedAt: number } };
}

let opening: Promise<IDBPDatabase<Schema>> | undefined;

/** Rejects where storage is blocked, or where a newer version has changed the database. */
async function open(): Promise<IDBPDatabase<Schema>> {
  // A tab of the release would take the items for damaged decks, and version 2 shuts it out.
  opening ??= openDB<Schema>(NAME, 2, {
    upgrade(created, oldVersion) {
      if (oldVersion > 0) return;
      created.createObjectStore(ITEMS);
      created.createObjectStore('files');
    },
    // A newer version in another tab could not open it otherwise.
    blocking() {
      void opening?.then((database) => database.close());
      opening = undefined;
    },
    // The connection is closed when the site's data is cleared, and by Safari in the background.
    terminated() {
      opening = undefined;
    },
  });
  return opening;
}

const tabs = new BroadcastChannel(NAME);

const database: Database = {
  readAll: async () => (await open()).getAll(ITEMS),
  async read(ids) {
    const { store } = (await open()).transaction(ITEMS);
    return Promise.all(ids.map((id) => store.get(id)));
  },
  async update(ids, change) {
    const { store, done } = (await open()).transaction(ITEMS, 'readwrite');
    const write = async (): Promise<string[]> => {
      const items = change(await Promise.all(ids.map((id) => store.get(id))));
      return Promise.all(items.map((item) => store.put(item, item.id)));
    };
    tabs.postMessage((await Promise.all([write(), done]))[0]);
  },
  async remove(ids) {
    const { store, done } = (await open()).transaction(ITEMS, 'readwrite');
    await Promise.all([...ids.map((id) => store.delete(id)), done]);
    tabs.postMessage(ids);
  },
  readFile: async (name) => (await (await open()).get('files', name))?.bytes,
  async writeFile(name, bytes) {
    // The bytes are copied, because storing a view would store the whole buffer around it.
    await (await open()).put('files', { bytes: bytes.slice(), addedAt: Date.now() }, name);
  },
  async removeFiles(isInUse, time) {
    const files = await open();
    for (const name of await files.getAllKeys('files')) {
      const file = isInUse(name) ? undefined : await files.get('files', name);
      if (file && file.addedAt < time) await files.delete('files', name);
    }
  },
  // There is no `navigator.storage` over plain HTTP, which counts as a refusal.
  persist: async () => navigator.storage.persist(),
  subscribe: (listener) => tabs.addEventListener('message', ({ data }) => listener(data)),
};

export function openBrowserStore(app: App): Promise<ItemStore> {
  return openItemStore(app, database);
}
