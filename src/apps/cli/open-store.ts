import type { Log } from '../server/log.ts';
import type { Store } from '../server/store/store.ts';
import { BadInput, causeOf, warn } from './bad-input.ts';
import { defaultDataFolder } from './data-folder.ts';

export interface StoreOptions {
  readonly data?: string;
  readonly databaseUrl?: string;
}

/** Gives `null` if the default folder cannot be used: local play should not depend on it. */
export async function openStore(
  { data, databaseUrl }: StoreOptions,
  log: Log,
): Promise<Store | null> {
  if (data !== undefined && databaseUrl !== undefined)
    throw new BadInput('give --data or --database-url, not both');
  if (data !== undefined) return openFolder(data);
  const url = databaseUrl ?? process.env.DATABASE_URL;
  if (url || databaseUrl !== undefined) return openDatabase(url ?? '', log);
  try {
    return await openFolder(defaultDataFolder());
  } catch (error) {
    warn(`online play is off: ${causeOf(error)} (choose another folder with --data)`);
    return null;
  }
}

async function openFolder(folder: string): Promise<Store> {
  try {
    const { SqliteStore } = await import('../server/store/sqlite.ts');
    return new SqliteStore(folder);
  } catch (error) {
    throw new BadInput(`cannot keep rooms in ${folder}: ${causeOf(error)}`);
  }
}

/** The URL holds a password, so no message quotes it. */
async function openDatabase(url: string, log: Log): Promise<Store> {
  if (!/^postgres(ql)?:\/\//.test(url))
    throw new BadInput('the database URL must start with postgres://');
  const { PostgresStore } = await import('../server/store/postgres.ts');
  return PostgresStore.open(url, log).catch((error: unknown) => {
    throw new BadInput(`cannot keep rooms in the database: ${causeOf(error)}`);
  });
}
