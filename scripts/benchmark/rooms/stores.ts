import { jsonLog } from '../../../src/apps/server/log.ts';
import { PostgresStore } from '../../../src/apps/server/store/postgres.ts';
import { SqliteStore } from '../../../src/apps/server/store/sqlite.ts';
import type { Store } from '../../../src/apps/server/store/store.ts';
import type { AnyLogEntry } from '../../../src/apps/server/stored-room.ts';
import { HAS_POSTGRES, Postgres } from '../../online/postgres.ts';
import { wholeLog } from '../../online/whole-log.ts';
import { scratchFolder } from './measured.ts';

/** An empty store, with as many nodes as it is measured with. */
export interface BenchStore {
  readonly name: string;
  readonly args: readonly string[];
  readonly nodes: number;
  open(): Promise<Store>;
}

export async function onSqlite<Value>(use: (store: BenchStore) => Promise<Value>): Promise<Value> {
  const folder = scratchFolder();
  return use({
    name: 'SQLite',
    args: ['--data', folder],
    nodes: 1,
    open: async () => new SqliteStore(folder),
  });
}

export async function onPostgres<Value>(
  use: (store: BenchStore) => Promise<Value>,
): Promise<Value> {
  if (!HAS_POSTGRES) throw new Error('This benchmark needs PostgreSQL to be installed.');
  const postgres = await Postgres.create();
  try {
    const url = await postgres.newDatabase();
    const open = (): Promise<Store> => PostgresStore.open(url, jsonLog(console.error));
    return await use({
      name: 'PostgreSQL, two nodes',
      args: ['--database-url', url],
      nodes: 2,
      open,
    });
  } finally {
    await postgres.remove();
  }
}

/** Each room's moves as they are on disk. No node may be running. */
export async function storedMoves(
  { open }: BenchStore,
  ids: readonly string[],
): Promise<Map<string, string[]>> {
  const store = await open();
  const logs = new Map<string, string[]>();
  for (const id of ids) logs.set(id, await wholeLog(store, id, 0));
  await store.close();
  const movesIn = (row: string): string[] =>
    (JSON.parse(row) as AnyLogEntry[]).flatMap((entry) =>
      'action' in entry && entry.action.kind === 'move' ? entry.action.move : [],
    );
  return new Map([...logs].map(([id, rows]) => [id, rows.flatMap(movesIn)]));
}
