import { homedir } from 'node:os';
import { join } from 'node:path';

/** Where this system keeps a user's data for a program. */
export function defaultDataFolder(): string {
  const { LOCALAPPDATA, XDG_DATA_HOME } = process.env;
  if (XDG_DATA_HOME) return join(XDG_DATA_HOME, 'pairfive');
  if (process.platform === 'win32' && LOCALAPPDATA) return join(LOCALAPPDATA, 'pairfive');
  const under = process.platform === 'darwin' ? 'Library/Application Support' : '.local/share';
  return join(homedir(), under, 'pairfive');
}
