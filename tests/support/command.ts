import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { findProgram } from '../../scripts/online/machine.ts';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const BUILT = join(ROOT, 'dist/node/apps/cli/main.js');
/** Limits the size of a process's files, which makes its writes fail as on a full disk. */
export const PRLIMIT = findProgram('prlimit');

/** Runs the built command to its end. */
export function pairfive(args, input = '', variables = {}) {
  const home = temporaryFolder();
  const env = { ...ownEnvironment(home.path), ...variables };
  const options = { input, env, encoding: 'utf8', timeout: 50_000 };
  try {
    return spawnSync(process.execPath, [BUILT, ...args], options);
  } finally {
    home.remove();
  }
}

/** Starts the built server on a free port. Its rooms go in a folder of its own, unless `args` say. */
export async function startServer(args = [], { command = BUILT, env = {}, launcher = [] } = {}) {
  const home = temporaryFolder();
  const [program, ...rest] = [...launcher, process.execPath, command, '--port', '0', ...args];
  const child = spawn(program, rest, {
    stdio: ['ignore', 'pipe', 'pipe'],
    env: { ...ownEnvironment(home.path), ...env },
  });
  let log = '';
  child.stderr.on('data', (text) => {
    log += text;
  });
  const exited = once(child, 'close').finally(home.remove);
  const [output] = await Promise.race([once(child.stdout, 'data'), exited]);
  const url = /http:\S+/.exec(output)?.[0];
  if (!url) throw new Error(`The server did not start: ${log}`);
  return {
    url,
    port: new URL(url).port,
    pid: child.pid,
    signal: (signal) => child.kill(signal),
    log: () => log,
    /** Gives the exit status. */
    async stop(signal = 'SIGKILL') {
      child.kill(signal);
      return (await exited)[0];
    },
  };
}

/** Keeps a test away from the rooms and the database of whoever runs it. */
function ownEnvironment(home) {
  // Node reads extra certificates at every start, which can double the time that a command takes.
  return { ...process.env, XDG_DATA_HOME: home, DATABASE_URL: '', NODE_EXTRA_CA_CERTS: '' };
}

export function temporaryFolder() {
  const path = mkdtempSync(join(tmpdir(), 'pairfive-'));
  return {
    path,
    write(name, content) {
      writeFileSync(join(path, name), content);
      return join(path, name);
    },
    remove: () => rmSync(path, { recursive: true, force: true }),
  };
}
