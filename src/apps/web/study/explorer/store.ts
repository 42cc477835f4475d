// The explorer's indexes have a database of their own, which only its workers open.
import type { IDBPObjectStore } from 'idb';
import { range } from '../../../../core/list.ts';
import { err, ok } from '../../../../core/result.ts';
import type { GameIndex } from '../../../../formats/explorer/game-index.ts';
import type { IndexStore, Shelf } from '../../../../formats/explorer/shelves.ts';
import { connector } from '../../connector.ts';

/** Its keys are `[shelf, 'revision']`, and `[shelf, part, number]` for each piece of an index. */
const STORE = 'pieces';
/** A record is copied as it is stored or read, so the two long columns go in pieces of this length. */
const PIECE_LENGTH = 2 ** 18;

const open = connector('pairfive-explorer', 1, (created) => void created.createObjectStore(STORE));

function piecesOf(part: string, value: unknown): readonly unknown[] {
  if (part === 'pages') return value as GameIndex['pages'];
  if (!(value instanceof Int32Array)) return [value];
  return range(Math.ceil(value.length / PIECE_LENGTH) || 1).map((n) =>
    value.subarray(n * PIECE_LENGTH, (n + 1) * PIECE_LENGTH),
  );
}

async function readPart(
  store: IDBPObjectStore<unknown, [typeof STORE], typeof STORE>,
  shelf: Shelf,
  part: string,
): Promise<unknown> {
  const keys = IDBKeyRange.bound([shelf, part, 0], [shelf, part, Number.MAX_VALUE]);
  if (part === 'pages') return store.getAll(keys);
  const count = await store.count(keys);
  const last: unknown = await store.get([shelf, part, count - 1]);
  if (!(last instanceof Int32Array)) return last;
  const whole = new Int32Array((count - 1) * PIECE_LENGTH + last.length);
  for (const n of range(count)) whole.set(await store.get([shelf, part, n]), n * PIECE_LENGTH);
  return whole;
}

export const indexStore: IndexStore = {
  revisionOf: async (shelf) => (await open()).get(STORE, [shelf, 'revision']),

  async read(shelf, parts) {
    const { store } = (await open()).transaction(STORE);
    const revision: string | undefined = await store.get([shelf, 'revision']);
    if (revision === undefined) return undefined;
    const index: Partial<Record<keyof GameIndex, unknown>> = {};
    for (const part of parts) index[part] = await readPart(store, shelf, part);
    return { revision, index: index as GameIndex };
  },

  async write(shelf, index, replaces) {
    const transaction = (await open()).transaction(STORE, 'readwrite');
    const { store } = transaction;
    const writePieces = async (): ReturnType<IndexStore['write']> => {
      if ((await store.get([shelf, 'revision'])) !== replaces) return err('outdated');
      // An array sorts after every text, so this is all of the shelf.
      await store.delete(IDBKeyRange.bound([shelf], [shelf, []]));
      for (const [part, value] of Object.entries(index)) {
        // A view would be stored with the whole of its buffer.
        for (const [n, piece] of piecesOf(part, value).entries())
          await store.put(piece instanceof Int32Array ? piece.slice() : piece, [shelf, part, n]);
      }
      const revision = `${Date.now()} ${Math.random()}`;
      await store.put(revision, [shelf, 'revision']);
      return ok(revision);
    };
    try {
      return (await Promise.all([writePieces(), transaction.done]))[0];
    } catch (error) {
      if (((transaction.error ?? error) as Error).name === 'QuotaExceededError')
        return err('noRoom');
      // A piece that cannot even be copied fails no request, and those before it would stay.
      if (!transaction.error) transaction.abort();
      throw error;
    }
  },
};
