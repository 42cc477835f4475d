import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import type { DeckStore } from '../../../client/decks/library/index.ts';

interface Schema extends DBSchema {
  decks: { key: string; value: unknown };
  files: { key: string; value: { readonly bytes: Uint8Array; readonly addedAt: number } };
}

let opening: Promise<IDBPDatabase<Schema>> | undefined;

/** Rejects where storage is blocked, or where a newer version has changed the database. */
export async function database(): Promise<IDBPDatabase<Schema>> {
  opening ??= openDB<Schema>('pairfive', 1, {
    upgrade(created) {
      created.createObjectStore('decks');
      created.createObjectStore('files');
    },
    // A newer version in another tab could not open it otherwise.
    blocking: async () => (await opening)?.close(),
  });
  return opening;
}

export const deckStore: DeckStore = {
  all: async () => (await database()).getAll('decks'),
  get: async (id) => (await database()).get('decks', id),
  put: async (record) => (await database()).put('decks', record, record.id),
  remove: async (id) => (await database()).delete('decks', id),
};
