import type { Store } from '../../src/apps/server/store/store.ts';

/** Reads every page of a room's log after the row `after`. */
export async function wholeLog(store: Store, id: string, after = -1): Promise<string[]> {
  const rows = (await store.read(new Map([[id, after]]))).get(id)?.rows ?? [];
  return rows.length > 0 ? [...rows, ...(await wholeLog(store, id, after + rows.length))] : [];
}
