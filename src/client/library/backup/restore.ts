import { isSame } from '../../../core/json.ts';
import { chunk, unique } from '../../../core/list.ts';
import type { Pace } from '../../../core/pace.ts';
import type { Files } from '../../../formats/decks/zip.ts';
import type { App } from '../../shell/app.ts';
import type { Collection } from '../../shell/collection.ts';
import { BIN_DAYS, DAY_MS, type Item, type ItemStore } from '../../shell/item.ts';
import { merge } from '../../storage/merge.ts';
import { type PreferencesOutcome, restorePreferences } from './preferences.ts';
import type { CheckedBackup } from './read.ts';
import { type Incoming, withTwins } from './twins.ts';

const ITEMS_IN_WRITE = 50;

/** What one item of a backup does to the collection. */
export interface Step {
  /** With `newerHere`, the device has a later version than the backup's, and keeps it. */
  readonly outcome: 'added' | 'changed' | 'same' | 'newerHere';
  /** The item as it is afterwards, and then its rival version if that is kept too. */
  readonly items: readonly [Item, ...Item[]];
}

export interface Restored extends PreferencesOutcome {
  /** Only those that the database has taken. */
  readonly steps: readonly Step[];
  /** Whether the restore stopped early, because the database took no more. */
  readonly isFull: boolean;
  readonly missingFiles: number;
}

export async function restore(app: App, backup: CheckedBackup, pace: Pace): Promise<Restored> {
  const { collection, host } = app;
  const store = await collection.store();
  const incoming = await withTwins(backup.items, collection.all(), pace);
  const editor = host.newId();
  const steps: Step[] = [];
  let isFull = false;
  await pace(chunk(incoming, ITEMS_IN_WRITE), async (some) => {
    if (isFull) return;
    const next = some.map((one) => stepOf(one, collection, editor, host.date()));
    const items = next.flatMap((step) => step.items);
    isFull =
      !(await addFiles(items, backup.files, store)) || !(await write(items, collection, store));
    if (!isFull) steps.push(...next);
  });
  const preferences = await restorePreferences(app, backup);
  return { steps, isFull, missingFiles: backup.missingFiles, ...preferences };
}

/** `editor` signs the changes that the restore itself makes, as a tab signs its own. */
function stepOf(
  { item, twinId }: Incoming,
  collection: Collection,
  editor: string,
  now: number,
): Step {
  const held = collection.get(twinId ?? item.id);
  if (!held) {
    // An item whose days in the bin are over would be gone again at the next visit.
    const hasExpired = now - (item.deletedAt ?? now) > BIN_DAYS * DAY_MS;
    return { outcome: 'added', items: [hasExpired ? { ...item, deletedAt: now } : item] };
  }
  const [merged, ...copies] = twinId === undefined ? merge(held, item) : [held];
  const name = twinId === undefined ? merged.name : held.name || item.name;
  // A restore deletes nothing, and brings back what the backup still has.
  const deletedAt = item.deletedAt === null ? null : held.deletedAt;
  const kept =
    name === merged.name && deletedAt === merged.deletedAt
      ? merged
      : { ...merged, name, deletedAt, edits: { ...merged.edits, [editor]: 1 } };
  const isChanged =
    copies.length > 0 ||
    name !== held.name ||
    deletedAt !== held.deletedAt ||
    !isSame(kept.data, held.data);
  const ifUnchanged = twinId !== undefined || isSame(held.data, item.data) ? 'same' : 'newerHere';
  return { outcome: isChanged ? 'changed' : ifUnchanged, items: [kept, ...copies] };
}

/** Gives whether the database has room for the files that these items need. */
async function addFiles(items: readonly Item[], files: Files, store: ItemStore): Promise<boolean> {
  for (const name of unique(items.flatMap((item) => item.files))) {
    const bytes = files.get(name);
    if (!bytes || (store.isWritten(name) && (await store.readFile(name)))) continue;
    if (!store.isWritten(await store.addFile(bytes))) return false;
  }
  return true;
}

/** Gives whether the database has room for these items. */
async function write(
  items: readonly Item[],
  collection: Collection,
  store: ItemStore,
): Promise<boolean> {
  const newIds = items.map(({ id }) => id).filter((id) => !collection.get(id));
  if (await store.write(items.filter((item) => item !== collection.get(item.id)))) return true;
  // Left in the collection, they would look restored, and would make every later write fail too.
  await store.erase(newIds);
  return false;
}
