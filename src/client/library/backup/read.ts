import { fingerprint } from '../../../core/fingerprint.ts';
import type { Pace } from '../../../core/pace.ts';
import { err, ok, type Result } from '../../../core/result.ts';
import { withFilesRenamed } from '../../../decks/sides.ts';
import {
  BACKUP_MANIFEST,
  type Backup,
  type BackupRefusal,
  readBackup,
} from '../../../formats/backup/backup.ts';
import { ARCHIVE_MANIFEST, readArchive } from '../../../formats/decks/archive.ts';
import { fileNamesOf } from '../../../formats/decks/deck.ts';
import { fieldsOf } from '../../../formats/decks/json.ts';
import type { Refusal } from '../../../formats/decks/problem.ts';
import { type Files, folderWith } from '../../../formats/decks/zip.ts';
import { ITEM_VERSION, type Item } from '../../shell/item.ts';
import { readItem } from '../../storage/read-item.ts';
import type { BackupDevice } from './device.ts';

/** A backup that has been checked from end to end. */
export interface CheckedBackup extends Backup {
  readonly items: readonly Item[];
  /** How many files its items name that it does not hold. */
  readonly missingFiles: number;
}

/** The last moment that a calendar can show. */
const MAX_TIME = 8.64e15;

type Reading = Result<CheckedBackup, BackupRefusal>;

/** Reads a backup of the library, or a file of decks. Those have no dates, and are given `now`. */
export async function readBackupFile(
  bytes: Uint8Array,
  now: number,
  unzip: BackupDevice['unzip'],
  pace: Pace,
): Promise<Reading> {
  if (bytes.length === 0) return err({ code: 'empty' });
  const isZip = bytes[0] === 0x50 && bytes[1] === 0x4b;
  if (!isZip) return err({ code: 'foreign' });
  const entries = await unzip(bytes);
  if (!entries.ok) return err(refusalOf(entries.error));
  const library = folderWith(BACKUP_MANIFEST, entries.value);
  if (library) return readLibrary(library, pace);
  const decks = folderWith(ARCHIVE_MANIFEST, entries.value);
  return decks ? readDecks(decks, now, pace) : err({ code: 'foreign' });
}

async function readLibrary(entries: Files, pace: Pace): Promise<Reading> {
  const backup = await readBackup(entries, pace);
  if (!backup.ok) return backup;
  const { items: records, files } = backup.value;
  if (records.some((record) => Number(fieldsOf(record).version) > ITEM_VERSION))
    return err({ code: 'newer' });
  const byId = new Map<string, Item>();
  await pace(records, (record) => {
    const item = readItem(record);
    if (item && Math.abs(item.changedAt) <= MAX_TIME) byId.set(item.id, item);
  });
  if (byId.size < records.length) return err({ code: 'damaged', part: 'items' });
  const items = Array.from(byId.values());
  const missing = items.flatMap((item) => item.files).filter((name) => !files.has(name));
  return ok({ ...backup.value, items, missingFiles: new Set(missing).size });
}

async function readDecks(entries: Files, now: number, pace: Pace): Promise<Reading> {
  const archive = readArchive(entries);
  if (!archive.ok) return err(refusalOf(archive.error));
  const { decks, warnings } = archive.value;
  const items = new Map<string, Item>();
  const files = new Map<string, Uint8Array>();
  await pace(decks, (read) => {
    const names = new Map<string, string>();
    for (const [name, bytes] of read.files) {
      const stored = fingerprint(bytes);
      names.set(name, stored);
      files.set(stored, bytes);
    }
    const deck = withFilesRenamed(read.deck, (name) => names.get(name) ?? name);
    // The id follows from the deck, so that a second restore knows it even after an edit.
    const id = fingerprint(JSON.stringify(deck));
    // The file has its newest deck first.
    const time = now - items.size;
    items.set(id, {
      ...{ version: ITEM_VERSION, id, kind: 'deck', name: '', isOver: false, deletedAt: null },
      ...{ data: deck, files: fileNamesOf(deck), edits: { [id]: 1 } },
      ...{ createdAt: time, changedAt: time },
    });
  });
  return ok({
    ...{ items: Array.from(items.values()), files, settings: null, identity: null },
    missingFiles: warnings.length,
  });
}

function refusalOf(refusal: Refusal): BackupRefusal {
  if (refusal.code === 'empty') return { code: 'empty' };
  if (refusal.code === 'newerVersion') return { code: 'newer' };
  if (refusal.code === 'lockedZip') return { code: 'locked' };
  if (refusal.code === 'unpacksTooBig') return { code: 'tooBig' };
  return { code: 'damaged', part: 'file' in refusal ? refusal.file : undefined };
}
