import type { FileEntry } from '@zip.js/zip.js/lib/zip-core-native.js';
import { err, ok, type Result } from '../../core/result.ts';
import { contentOf, forEachEntry, isContent, pathOf } from '../zip-entries.ts';
import { MAX_BYTES } from './limits.ts';
import type { Refusal } from './problem.ts';
import type { Files } from './zip.ts';

const MAX_ENTRIES = 0xffff;

/** Adds up the stated sizes before it unpacks anything. zip.js stops a file that passes its own. */
export async function unzip(bytes: Uint8Array): Promise<Result<Files, Refusal>> {
  const entries = await entriesOf(bytes).catch(() => undefined);
  if (!entries) return err({ code: 'damagedZip' });
  if (entries.some(({ encrypted }) => encrypted)) return err({ code: 'lockedZip' });
  const sizes = entries.map((entry) => Math.max(entry.uncompressedSize, entry.compressedSize));
  if (sizes.reduce((sum, size) => sum + size, 0) > MAX_BYTES) return err({ code: 'unpacksTooBig' });
  const files = new Map<string, Uint8Array>();
  for (const entry of entries) {
    const content = await contentOf(entry).catch(() => undefined);
    if (!content) return err({ code: 'damagedZip', file: pathOf(entry) });
    files.set(pathOf(entry), content);
  }
  return ok(files);
}

async function entriesOf(bytes: Uint8Array): Promise<FileEntry[] | undefined> {
  const files: FileEntry[] = [];
  let count = 0;
  await forEachEntry(bytes, (entry) => {
    if (isContent(entry)) files.push(entry);
    return ++count <= MAX_ENTRIES;
  });
  return count > MAX_ENTRIES ? undefined : files;
}
