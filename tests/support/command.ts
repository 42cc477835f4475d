import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const BUILT = join(ROOT, 'dist/node/apps/cli/main.js');

/** Runs the built command to its end. */
export function pairfive(args, input = '') {
  return spawnSync(process.execPath, [BUILT, ...args], {
    input,
    encoding: 'utf8',
    timeout: 50_000,
  });
}

/** Starts the built server on a free port. */
export async function startServer(args = [], command = BUILT) {
  const server = spawn(process.execPath, [command, '--port', '0', ...args], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const [output] = await once(server.stdout, 'data');
  return { url: /http:\S+/.exec(output)[0], stop: () => server.kill() };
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
