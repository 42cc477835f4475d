// This build of zip.js can also unpack without `DecompressionStream`, which came in Safari 16.4.
import {
  type Entry,
  type FileEntry,
  Uint8ArrayReader,
  Uint8ArrayWriter,
  ZipReader,
} from '@zip.js/zip.js/lib/zip-core-native.js';

const NOT_CONTENT = /\/$|(^|\/)(__MACOSX\/|\._)/;
const OPTIONS = {
  checkCrc32: true,
  // Nothing is written to disk, so no name is unsafe.
  strictness: 'tolerant',
  useWebWorkers: false,
} as const;

/** Visits the entries until `visit` gives false. It rejects where the zip is damaged. */
export async function forEachEntry(
  bytes: Uint8Array,
  visit: (entry: Entry) => boolean | Promise<boolean>,
): Promise<void> {
  const reader = new ZipReader(new Uint8ArrayReader(bytes), OPTIONS);
  for await (const entry of reader.getEntriesGenerator()) if (!(await visit(entry))) return;
}

/** Leaves out folders, and what macOS adds to a zip. */
export function isContent(entry: Entry): entry is FileEntry {
  return !entry.directory && !NOT_CONTENT.test(pathOf(entry));
}

/** Some Windows programs part folders with backslashes. */
export function pathOf({ filename }: Entry): string {
  return filename.replace(/\\/g, '/');
}

/** It rejects a file that is damaged, locked, or larger than its stated size. */
export function contentOf(entry: FileEntry): Promise<Uint8Array> {
  return entry.getData<Uint8Array>(new Uint8ArrayWriter());
}
