import { err, ok } from '../../src/core/result.ts';
import { Shelves } from '../../src/formats/explorer/shelves.ts';

/** The explorer's database, in a map. Once `isFull` is set, it refuses to write. */
export function mapIndexStore() {
  const shelves = new Map();
  let writes = 0;
  const store = {
    isFull: false,
    revisionOf: async (shelf) => shelves.get(shelf)?.revision,
    read: async (shelf) => structuredClone(shelves.get(shelf)),
    async write(shelf, index, replaces) {
      if (store.isFull) return err('noRoom');
      if (shelves.get(shelf)?.revision !== replaces) return err('outdated');
      shelves.set(shelf, { index: structuredClone(index), revision: `${++writes}` });
      return ok(`${writes}`);
    },
  };
  return store;
}

export const gameFile = (name, content) => {
  const bytes = Buffer.from(content);
  return { name, size: bytes.length, read: async () => bytes };
};

/** The workers' own code, on this thread. */
export function explorerOn(store) {
  const shelves = new Shelves(store);
  return {
    lookUp: (lookup) => shelves.lookUp(lookup),
    playedIds: () => shelves.playedIds(),
    change: (shelf, change) => shelves.change(shelf, change),
    async readFiles(files) {
      const { readGameFiles } = await import('../../src/formats/explorer/game-files.ts');
      return readGameFiles(files, {});
    },
    rest() {},
  };
}
