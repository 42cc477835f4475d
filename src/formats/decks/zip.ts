import { strFromU8, zipSync } from 'fflate';
import { err, ok, type Result } from '../../core/result.ts';
import { MAX_BYTES } from './limits.ts';
import { crc32, inflateUpTo } from './packing.ts';
import type { Refusal } from './problem.ts';

/** By path. */
export type Files = ReadonlyMap<string, Uint8Array>;

interface Entry {
  readonly path: string;
  readonly isLocked: boolean;
  readonly isStored: boolean;
  readonly crc: number;
  readonly size: number;
  readonly packed: Uint8Array;
}

const END_MARK = 0x06054b50;
const ENTRY_MARK = 0x02014b50;
const ZIP64_LOCATOR_MARK = 0x07064b50;
const SEE_ZIP64 = 0xffffffff;
const MAX_ENTRIES = 0xffff;
const NOT_CONTENT = /\/$|(^|\/)(__MACOSX\/|\._)/;

/** fflate's `unzipSync` checks no checksum, and cuts short a file whose header understates it. */
export function unzip(bytes: Uint8Array): Result<Files, Refusal> {
  const entries = entriesOf(bytes)?.filter(({ path }) => !NOT_CONTENT.test(path));
  if (!entries) return err({ code: 'damagedZip' });
  if (entries.some(({ isLocked }) => isLocked)) return err({ code: 'lockedZip' });
  const total = entries.reduce((sum, { size, packed }) => sum + Math.max(size, packed.length), 0);
  if (total > MAX_BYTES) return err({ code: 'unpacksTooBig' });
  const files = new Map<string, Uint8Array>();
  for (const { path, isStored, crc, size, packed } of entries) {
    // A copy, since storing a view would store the whole zip behind it.
    const content = isStored ? new Uint8Array(packed) : inflateUpTo(packed, size);
    if (!content || crc32(content) !== crc) return err({ code: 'damagedZip', file: path });
    files.set(path, content);
  }
  return ok(files);
}

/** The same files always give the same bytes. Only JSON is compressed: media already are. */
export function zip(files: Files): Uint8Array {
  const entries: Record<string, [Uint8Array, { level: 0 | 6 }]> = Object.create(null);
  for (const [path, bytes] of files)
    entries[path] = [bytes, { level: path.endsWith('.json') ? 6 : 0 }];
  return zipSync(entries, { mtime: '2000-01-01T00:00' });
}

/** The files beside and below `marker`, which may lie in a wrapping folder. */
export function folderWith(marker: string, files: Files): Files | undefined {
  const [path] = Array.from(files.keys())
    .filter((each) => `/${each}`.endsWith(`/${marker}`))
    .sort((a, b) => a.length - b.length);
  if (path === undefined) return undefined;
  const folder = path.slice(0, -marker.length);
  const inside = Array.from(files).filter(([each]) => each.startsWith(folder));
  return new Map(inside.map(([each, bytes]) => [each.slice(folder.length), bytes]));
}

/** Reads the central directory. The offsets are those of PKWARE's APPNOTE, section 4.3. */
function entriesOf(bytes: Uint8Array): Entry[] | undefined {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const u16 = (at: number) => view.getUint16(at, true);
  const u32 = (at: number) => view.getUint32(at, true);
  const u64 = (at: number) => u32(at) + u32(at + 4) * 2 ** 32;

  /** The size, the packed size and the offset, each of which may be in the Zip64 extra field. */
  function measuresAt(at: number): number[] {
    const narrow = [u32(at + 24), u32(at + 20), u32(at + 42)];
    if (!narrow.includes(SEE_ZIP64)) return narrow;
    let extra = at + 46 + u16(at + 28);
    while (u16(extra) !== 1) extra += 4 + u16(extra + 2);
    let wide = 0;
    return narrow.map((value) => (value === SEE_ZIP64 ? u64(extra + 4 + 8 * wide++) : value));
  }

  function entryAt(at: number): Entry {
    const [size = 0, packedSize = 0, header = 0] = measuresAt(at);
    const start = header + 30 + u16(header + 26) + u16(header + 28);
    return {
      path: strFromU8(bytes.subarray(at + 46, at + 46 + u16(at + 28))).replace(/\\/g, '/'),
      isLocked: (u16(at + 8) & 1) === 1,
      isStored: u16(at + 10) === 0,
      crc: u32(at + 16),
      size,
      packed: bytes.subarray(start, start + packedSize),
    };
  }

  try {
    let end = bytes.length - 22;
    while (u32(end) !== END_MARK) end--;
    const isZip64 = end >= 20 && u32(end - 20) === ZIP64_LOCATOR_MARK;
    const count = isZip64 ? u64(u64(end - 12) + 32) : u16(end + 10);
    let at = isZip64 ? u64(u64(end - 12) + 48) : u32(end + 16);
    const entries: Entry[] = [];
    while (entries.length < count) {
      if (u32(at) !== ENTRY_MARK || count > MAX_ENTRIES) return undefined;
      entries.push(entryAt(at));
      at += 46 + u16(at + 28) + u16(at + 30) + u16(at + 32);
    }
    return entries;
  } catch {
    return undefined; // An offset points outside the file.
  }
}
