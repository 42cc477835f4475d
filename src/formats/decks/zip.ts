import { zipSync } from 'fflate';

/** By path. */
export type Files = ReadonlyMap<string, Uint8Array>;

/** The same files always give the same bytes. Only text is compressed: media already are. */
export function zip(files: Files): Uint8Array {
  const entries: Record<string, [Uint8Array, { level: 0 | 6 }]> = Object.create(null);
  for (const [path, bytes] of files)
    entries[path] = [bytes, { level: /\.(json|xml|html)$/.test(path) ? 6 : 0 }];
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
