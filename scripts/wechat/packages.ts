// esbuild puts all shared code in one folder, which is in the main package. A subpackage may require
// only from that and from itself, so code that only subpackages need is copied into each of them.
import { posix } from 'node:path';

/** Scripts by their path in the project. */
export type Scripts = ReadonlyMap<string, string>;

export const SHARED_FOLDER = 'shared';

/** `requireAsync` may reach into any package, so its paths are not followed. */
const REFERENCE = /(?<!requireAsync\()"(\.[./\w-]+\.js)"/g;

/** `roots` are the subpackages' folders. */
export function splitIntoPackages(scripts: Scripts, roots: readonly string[]): Scripts {
  const entries = [...scripts.keys()].filter((path) => !path.startsWith(`${SHARED_FOLDER}/`));
  const isIn = (root: string, path: string): boolean => path.startsWith(`${root}/`);
  const main = reachedFrom(
    entries.filter((path) => !roots.some((root) => isIn(root, path))),
    scripts,
  );
  const placed = new Map([...main].map((path) => [path, scripts.get(path) ?? '']));
  for (const root of roots) {
    const placeOf = (path: string): string =>
      main.has(path) || isIn(root, path) ? path : `${root}/${path}`;
    for (const path of reachedFrom(
      entries.filter((entry) => isIn(root, entry)),
      scripts,
    )) {
      const folder = posix.dirname(placeOf(path));
      const rewrite = (_: string, reference: string): string =>
        `"./${posix.relative(folder, placeOf(resolved(path, reference)))}"`.replace(
          '"./../',
          '"../',
        );
      if (!main.has(path))
        placed.set(placeOf(path), (scripts.get(path) ?? '').replace(REFERENCE, rewrite));
    }
  }
  return placed;
}

function reachedFrom(entries: readonly string[], scripts: Scripts): Set<string> {
  const reached = new Set(entries);
  for (const path of reached) {
    for (const [, reference = ''] of (scripts.get(path) ?? '').matchAll(REFERENCE))
      reached.add(resolved(path, reference));
  }
  return reached;
}

function resolved(from: string, reference: string): string {
  return posix.join(posix.dirname(from), reference);
}
