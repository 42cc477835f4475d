// A database is slow to open and to write, and a reload does not wait for it. So each change is
// first noted in the synchronous storage, and taken out again once the database has it.
import { parseJson } from '../../core/json.ts';
import type { Storage } from './host.ts';
import type { Item } from './item.ts';

export const JOURNAL_KEY = 'pairfive.journal';

/** Gives the entries unchecked. */
export function readJournal(storage: Storage): (Partial<Item> | null)[] {
  try {
    const entries = parseJson(storage.read(JOURNAL_KEY) ?? '');
    return Array.isArray(entries) ? entries : [];
  } catch {
    return [];
  }
}

/** Gives whether there was room. */
export function writeJournal(storage: Storage, entries: readonly unknown[]): boolean {
  try {
    storage.write(JOURNAL_KEY, JSON.stringify(entries));
    return true;
  } catch {
    return false;
  }
}
