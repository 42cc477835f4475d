import { unique } from '../../../core/list.ts';
import { localTime } from '../../../core/local-time.ts';
import type { Pace } from '../../../core/pace.ts';
import { writeBackup } from '../../../formats/backup/backup.ts';
import { MAX_BYTES } from '../../../formats/decks/limits.ts';
import type { App } from '../../shell/app.ts';
import { isListed } from '../kinds.ts';
import type { BackupDevice } from './device.ts';
import { readPreferences } from './preferences.ts';

export interface Saved {
  readonly name: string;
  /** How many of its items the library or the bin lists. */
  readonly items: number;
  /** How many files the items name that the device no longer has. */
  readonly missingFiles: number;
}

/** Hands the user a file with everything. Gives `undefined` if it would be too large to restore. */
export async function backUp(
  app: App,
  device: BackupDevice,
  pace: Pace,
): Promise<Saved | undefined> {
  const store = await app.collection.store();
  // This waits for what other tabs have announced to be read.
  await store.write([]);
  const items = app.collection.all();
  const names = unique(items.flatMap(({ files }) => files));
  const files = new Map<string, Uint8Array>();
  let size = 0;
  await pace(names, async (name) => {
    const bytes = size > MAX_BYTES ? undefined : await store.readFile(name);
    if (bytes) files.set(name, bytes);
    size += bytes?.length ?? 0;
  });
  const entries = await writeBackup({ items, files, ...readPreferences(app) }, pace);
  const bytes = entries && (await device.zip(entries));
  if (!bytes || bytes.length > MAX_BYTES) return undefined;
  const name = `pairfive-backup-${localTime(app.host.date()).isoDate}.pairfive`;
  device.download(name, bytes);
  return { name, items: items.filter(isListed).length, missingFiles: names.length - files.size };
}
