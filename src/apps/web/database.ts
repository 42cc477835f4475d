import type { DBSchema, IDBPObjectStore, StoreNames } from 'idb';
import type { App, ItemStore } from '../../client/shell/index.ts';
import { type Database, openItemStore } from '../../client/storage/index.ts';
import { connector } from './connector.ts';

const NAME = 'pairfive';
/** The object store has the name that the release gave it, when it held only decks. */
const ITEMS = 'decks';

interface Schema extends DBSchema {
  decks: { key: string; value: unknown };
  files: { key: string; value: { readonly bytes: Uint8Array; readonly addedAt: number } };
}

/** A tab of the release would take the items for damaged decks, and version 2 shuts it out. */
const VERSION = 2;

/** Rejects where storage is blocked, or where a newer version has changed the database. */
const open = connector<Schema>(NAME, VERSION, (created, oldVersion) => {
  if (oldVersion > 0) return;
  created.createObjectStore(ITEMS);
  created.createObjectStore('files');
});

const underWay = new Set<{ abort(): void }>();
/** It is pending while the browser keeps the page frozen for its Back button. */
let thawed: Promise<unknown> | undefined;

// Safari freezes a page's transactions with it, and every other page of the site then waits for them.
addEventListener('pagehide', ({ persisted }) => {
  if (!persisted) return;
  thawed = new Promise((resolve) => addEventListener('pageshow', resolve, { once: true }));
  for (const transaction of underWay) {
    try {
      transaction.abort();
    } catch {
      // It is committing, and needs no more from this page.
    }
  }
});

/** Work that is cut short by leaving the page starts again if the user comes back. */
async function transact<Name extends StoreNames<Schema>, Mode extends IDBTransactionMode, Value>(
  name: Name,
  mode: Mode,
  work: (store: IDBPObjectStore<Schema, [Name], Name, Mode>) => Promise<Value>,
): Promise<Value> {
  await thawed;
  const thawedBefore = thawed;
  const transaction = (await open()).transaction(name, mode);
  underWay.add(transaction);
  try {
    return (await Promise.all([work(transaction.objectStore(name)), transaction.done]))[0];
  } catch (error) {
    if (thawed === thawedBefore) throw error;
    return transact(name, mode, work);
  } finally {
    underWay.delete(transaction);
  }
}

const tabs = new BroadcastChannel(NAME);

const database: Database = {
  readAll: () => transact(ITEMS, 'readonly', (store) => store.getAll()),
  read: (ids) =>
    transact(ITEMS, 'readonly', (store) => Promise.all(ids.map((id) => store.get(id)))),
  async update(ids, change) {
    const written = await transact(ITEMS, 'readwrite', async (store) => {
      const items = change(await Promise.all(ids.map((id) => store.get(id))));
      return Promise.all(items.map((item) => store.put(item, item.id)));
    });
    tabs.postMessage(written);
  },
  async remove(ids) {
    await transact(ITEMS, 'readwrite', (store) => Promise.all(ids.map((id) => store.delete(id))));
    tabs.postMessage(ids);
  },
  readFile: async (name) =>
    (await transact('files', 'readonly', (store) => store.get(name)))?.bytes,
  async writeFile(name, bytes) {
    // The bytes are copied, because storing a view would store the whole buffer around it.
    const file = { bytes: bytes.slice(), addedAt: Date.now() };
    await transact('files', 'readwrite', (store) => store.put(file, name));
  },
  removeFiles: (isInUse, time) =>
    transact('files', 'readwrite', async (store) => {
      for (const name of await store.getAllKeys()) {
        const file = isInUse(name) ? undefined : await store.get(name);
        if (file && file.addedAt < time) await store.delete(name);
      }
    }),
  // There is no `navigator.storage` over plain HTTP, which counts as a refusal.
  persist: async () => navigator.storage.persist(),
  subscribe: (listener) => tabs.addEventListener('message', ({ data }) => listener(data)),
};

export function openBrowserStore(app: App): Promise<ItemStore> {
  return openItemStore(app, database);
}
