/** Where the two databases' SQL differs. */
export interface Dialect {
  readonly bytes: string;
  /** The database's own time, in milliseconds since 1970. */
  readonly now: string;
  /** Ends a SELECT whose rows are to be deleted. */
  readonly unlocked: string;
  /** A primary key that counts up by itself. */
  readonly serial: string;
  /** Selects the strings in a parameter that holds a JSON list. */
  listed(parameter: string): string;
}

/**
 * Step N takes the schema from version N to N + 1. Released steps never change.
 * The log names a room by number and not by its random id, so that the rooms in play share pages.
 */
function migrations({ bytes, serial }: Dialect): string[] {
  return [
    `CREATE TABLE pairfive_rooms (
       number ${serial},
       id TEXT NOT NULL UNIQUE,
       code TEXT NOT NULL UNIQUE,
       deadline DOUBLE PRECISION,
       expires_at DOUBLE PRECISION NOT NULL,
       file_bytes INTEGER NOT NULL,
       log_bytes INTEGER NOT NULL
     );
     CREATE INDEX pairfive_deadlines ON pairfive_rooms (deadline) WHERE deadline IS NOT NULL;
     CREATE INDEX pairfive_expiries ON pairfive_rooms (expires_at);
     CREATE TABLE pairfive_log (
       room BIGINT NOT NULL REFERENCES pairfive_rooms ON DELETE CASCADE,
       seq INTEGER NOT NULL,
       body TEXT NOT NULL,
       PRIMARY KEY (room, seq)
     );
     CREATE TABLE pairfive_files (
       room BIGINT NOT NULL REFERENCES pairfive_rooms ON DELETE CASCADE,
       name TEXT NOT NULL,
       content ${bytes} NOT NULL,
       PRIMARY KEY (room, name)
     );
     CREATE TABLE pairfive_clock (
       service_ms DOUBLE PRECISION NOT NULL,
       beat_at DOUBLE PRECISION NOT NULL
     );
     INSERT INTO pairfive_clock VALUES (0, 0);
     CREATE TABLE pairfive_nodes (id TEXT PRIMARY KEY, beat_at DOUBLE PRECISION NOT NULL);
     CREATE TABLE pairfive_presence (
       room TEXT NOT NULL,
       node TEXT NOT NULL,
       visitors TEXT NOT NULL,
       PRIMARY KEY (room, node)
     );`,
  ];
}

/** The SQL that brings a database up to date, to be run in one transaction. */
export function upgradeFrom(version: number, dialect: Dialect): string {
  const steps = migrations(dialect);
  if (version > steps.length) throw new Error('it was written by a newer version of Pairfive');
  if (version === steps.length) return '';
  return `${steps.slice(version).join('\n')} INSERT INTO pairfive_schema VALUES (${steps.length});`;
}

export const VERSION_TABLE =
  'CREATE TABLE IF NOT EXISTS pairfive_schema (version INTEGER NOT NULL)';
export const VERSION_QUERY = 'SELECT coalesce(max(version), 0) AS version FROM pairfive_schema';
