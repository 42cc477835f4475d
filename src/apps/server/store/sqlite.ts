import { mkdirSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'libsql';
import { type Dialect, upgradeFrom, VERSION_QUERY, VERSION_TABLE } from './schema.ts';
import { type News, type Row, type Statement, Store, type Value } from './store.ts';

const SQLITE: Dialect = {
  bytes: 'BLOB',
  now: "round(unixepoch('subsec') * 1000)",
  unlocked: '',
  clustered: 'WITHOUT ROWID',
};

/** Long enough for a server that is being restarted to let go. */
const LOCK_WAIT_MS = 1000;

const APPEND = `INSERT INTO pairfive_log SELECT id, $2, $3 FROM pairfive_rooms WHERE id = $1
  ON CONFLICT DO NOTHING`;
const KEEP_UP =
  'UPDATE pairfive_rooms SET deadline = $2, expires_at = $3, log_bytes = $4 WHERE id = $1';
const READ = 'SELECT seq, body FROM pairfive_log WHERE room = $1 AND seq >= $2 ORDER BY seq';

/** libsql aborts on a bound boolean and cuts text at a NUL: bind only numbers, ids, JSON and bytes. */
export class SqliteStore extends Store {
  readonly peers = null;
  private readonly database: Database.Database;
  private readonly prepared = new Map<string, Database.Statement<[readonly Value[]]>>();

  constructor(private readonly folder: string) {
    super(SQLITE);
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    this.database = new Database(join(folder, 'rooms.db'), { timeout: LOCK_WAIT_MS });
    // One connection only: this SQLite predates the fix for a WAL race between two.
    this.database.exec(`PRAGMA locking_mode = EXCLUSIVE; PRAGMA journal_mode = WAL;
      PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON`);
    this.transaction(() => {
      this.database.exec(VERSION_TABLE);
      const [found] = this.all<{ version: number }>(VERSION_QUERY, []);
      this.database.exec(upgradeFrom(found?.version ?? 0, SQLITE));
    });
  }

  async append(rows: readonly Row[]): Promise<Set<string>> {
    const stored = new Set<string>();
    this.transaction(() => {
      for (const { room, seq, body, upkeep } of rows) {
        if (this.statement(APPEND).run([room, seq, body]).changes === 0) continue;
        stored.add(room);
        if (!upkeep) continue;
        this.statement(KEEP_UP).run([room, upkeep.deadline, upkeep.expiresAt, upkeep.logBytes]);
      }
    });
    return stored;
  }

  async read(cursors: ReadonlyMap<string, number>): Promise<Map<string, News>> {
    const news = new Map<string, News>();
    for (const [room, after] of cursors) {
      // The row at the cursor is read too: a room that still has it still exists.
      const found = this.all<{ seq: number; body: string }>(READ, [room, after]);
      const rows = found.filter(({ seq }) => seq > after).map(({ body }) => body);
      if (found.length > 0) news.set(room, { rows, visitors: [] });
    }
    return news;
  }

  /** No other program can read the file while it is open, so a live backup is made from here. */
  backUp(): string {
    const file = join(this.folder, 'rooms.backup.db');
    rmSync(`${file}.part`, { force: true });
    this.statement('VACUUM INTO $1').run([`${file}.part`]);
    renameSync(`${file}.part`, file);
    return file;
  }

  /** Leaves one whole file, and unlocks it: libsql's own `close` waits for the garbage collector. */
  async close(): Promise<void> {
    this.database.exec(
      `PRAGMA journal_mode = DELETE; PRAGMA locking_mode = NORMAL; ${VERSION_QUERY}`,
    );
    this.database.close();
  }

  protected async query<Result>(sql: string, values: readonly Value[] = []): Promise<Result[]> {
    return this.all(sql, values);
  }

  protected async atomically(statements: readonly Statement[]): Promise<void> {
    this.transaction(() => {
      for (const [sql, values] of statements) this.statement(sql).run(values);
    });
  }

  private all<Result>(sql: string, values: readonly Value[]): Result[] {
    return this.statement(sql).all(values) as Result[];
  }

  private statement(sql: string): Database.Statement<[readonly Value[]]> {
    const known = this.prepared.get(sql);
    if (known) return known;
    const statement = this.database.prepare<[readonly Value[]]>(sql.replaceAll('$', '?'));
    this.prepared.set(sql, statement);
    return statement;
  }

  private transaction(work: () => void): void {
    this.database.exec('BEGIN IMMEDIATE');
    try {
      work();
      this.database.exec('COMMIT');
    } catch (error) {
      // On a full disk SQLite has already rolled back.
      if (this.database.inTransaction) this.database.exec('ROLLBACK');
      throw error;
    }
  }
}
