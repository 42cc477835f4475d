// The entries of a backup's zip. docs/library.md describes the format.

import { strToU8 } from 'fflate';
import * as v from 'valibot';
import { fingerprint } from '../../core/fingerprint.ts';
import { chunk, range } from '../../core/list.ts';
import type { Pace } from '../../core/pace.ts';
import { err, ok, type Result } from '../../core/result.ts';
import { validated } from '../../core/validated.ts';
import { fieldsOf, isWithinLimits, readJson } from '../decks/json.ts';
import { MAX_BYTES } from '../decks/limits.ts';
import type { Files } from '../decks/zip.ts';

export const BACKUP_MANIFEST = 'backup.json';
const FORMAT = 'pairfive-backup';
const VERSION = 1;
/** Keeps the time for reading or writing one part to a few milliseconds. */
const ITEMS_IN_PART = 50;
/** A zip has at most this many entries. */
const MAX_ENTRIES = 0xffff;
/** JSON that is nested far deeper than this can be parsed, but not stored or written again. */
const MAX_DEPTH = 100;

/** The items and the settings are unchecked JSON. */
export interface Backup {
  readonly items: readonly unknown[];
  /** Each is named after its content. */
  readonly files: Files;
  readonly settings: unknown;
  /** Who the device is in rooms. */
  readonly identity: { readonly token: string | null; readonly name: string } | null;
}

export type BackupRefusal =
  | { readonly code: 'empty' | 'foreign' | 'newer' | 'tooBig' | 'locked' }
  /** `part` is the path of an entry in the zip. */
  | { readonly code: 'damaged'; readonly part?: string };

const ManifestSchema = v.object({
  version: v.literal(VERSION),
  parts: v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(MAX_ENTRIES)),
  files: v.array(v.string()),
  settings: v.unknown(),
  identity: v.nullable(v.object({ token: v.nullable(v.string()), name: v.string() })),
});

const partPath = (place: number): string => `items/${place + 1}.json`;
const filePath = (name: string): string => `files/${name}`;

/** Gives `undefined` if the backup would be too large to read again. */
export async function writeBackup(backup: Backup, pace: Pace): Promise<Files | undefined> {
  const { items, files, settings, identity } = backup;
  const parts: Uint8Array[] = [];
  await pace(chunk(items, ITEMS_IN_PART), (some) => parts.push(...partsOf(some)));
  const manifest = {
    ...{ format: FORMAT, version: VERSION, parts: parts.length },
    ...{ files: Array.from(files.keys()), settings, identity },
  };
  const entries = new Map<string, Uint8Array>([
    [BACKUP_MANIFEST, strToU8(JSON.stringify(manifest))],
    ...parts.map((bytes, place) => [partPath(place), bytes] as const),
    ...Array.from(files, ([name, bytes]) => [filePath(name), bytes] as const),
  ]);
  const size = Array.from(entries.values()).reduce((sum, { length }) => sum + length, 0);
  const partsFit = parts.every(isWithinLimits);
  return partsFit && size <= MAX_BYTES && entries.size <= MAX_ENTRIES ? entries : undefined;
}

/** Items that are too long for one part get a part each. */
function partsOf(items: readonly unknown[]): Uint8Array[] {
  const bytes = strToU8(JSON.stringify(items));
  const fits = items.length === 1 || isWithinLimits(bytes);
  return fits ? [bytes] : items.flatMap((item) => partsOf([item]));
}

export async function readBackup(
  entries: Files,
  pace: Pace,
): Promise<Result<Backup, BackupRefusal>> {
  const json = jsonAt(BACKUP_MANIFEST, entries);
  if (json === undefined) return err({ code: 'damaged', part: BACKUP_MANIFEST });
  const { format, version } = fieldsOf(json);
  if (format !== FORMAT) return err({ code: 'foreign' });
  if (typeof version === 'number' && version > VERSION) return err({ code: 'newer' });
  const manifest = validated(ManifestSchema, json);
  if (!manifest) return err({ code: 'damaged', part: BACKUP_MANIFEST });

  const parts: unknown[][] = [];
  const files = new Map<string, Uint8Array>();
  const damaged: string[] = [];
  await pace(range(manifest.parts).map(partPath), (path) => {
    const part = jsonAt(path, entries);
    if (Array.isArray(part)) parts.push(part);
    else damaged.push(path);
  });
  await pace(Array.from(new Set(manifest.files)), (name) => {
    const bytes = entries.get(filePath(name));
    if (bytes && fingerprint(bytes) === name) files.set(name, bytes);
    else damaged.push(filePath(name));
  });
  if (damaged.length > 0) return err({ code: 'damaged', part: damaged[0] });
  return ok({
    items: parts.flat(),
    files,
    settings: manifest.settings,
    identity: manifest.identity,
  });
}

function jsonAt(path: string, entries: Files): unknown {
  const json = readJson(path, entries.get(path));
  return json.ok && isWithinDepth(json.value, MAX_DEPTH) ? json.value : undefined;
}

function isWithinDepth(value: unknown, depth: number): boolean {
  if (typeof value !== 'object' || value === null) return true;
  return depth > 0 && Object.values(value).every((each) => isWithinDepth(each, depth - 1));
}
