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
      if (store.isFull) throw new DOMException('Full', 'QuotaExceededError');
      if (shelves.get(shelf)?.revision !== replaces) return false;
      shelves.set(shelf, { index: structuredClone(index), revision: `${++writes}` });
      return true;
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
    changePlayed: (change) => shelves.changePlayed(change),
    rest() {},
    changeFiles(change, { onDone }) {
      let isCancelled = false;
      void import('../../src/formats/explorer/file-change.ts').then(async ({ changeFiles }) => {
        if (!isCancelled) onDone(await changeFiles(store, change, () => {}));
      });
      return () => {
        isCancelled = true;
      };
    },
  };
}
