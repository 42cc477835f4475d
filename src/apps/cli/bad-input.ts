/** A fault in what the user gave. It is reported as one line, with no stack trace. */
export class BadInput extends Error {}

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
  EADDRINUSE: 'the port is in use (choose another with --port)',
  EADDRNOTAVAIL: 'this machine has no such address',
  ECONNREFUSED: 'nothing is listening at its address',
  EEXIST: 'it is not a folder',
  SQLITE_BUSY: 'another server is using it',
  SQLITE_NOTADB: 'its rooms.db is not a database',
  ENOTFOUND: 'that host name is not known',
};

/** A system error in plain words. */
export function causeOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  return CAUSES['code' in error ? String(error.code) : ''] ?? error.message;
}

/** Control characters in users' text could otherwise drive the terminal. */
export function printable(text: string): string {
  return text.replace(/\p{Cc}/gu, '\uFFFD');
}

export function warn(message: string): void {
  console.error(`pairfive: warning: ${printable(message)}`);
}

export function complain(message: string): void {
  console.error(`pairfive: ${printable(message)}`);
  process.exitCode = 1;
}
