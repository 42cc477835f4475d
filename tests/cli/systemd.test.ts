// These tests take the very unit that the manual gives.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { findProgram, freePort } from '../../scripts/online/machine.ts';
import { BUILT, ROOT, temporaryFolder } from '../support/command.ts';

const ANALYZE = findProgram('systemd-analyze');
const [, UNIT] = /```systemd\n(.*?)```/s.exec(readFileSync(join(ROOT, 'docs/hosting.md'), 'utf8'));
const setting = (name) => new RegExp(`^${name}=(.*)`, 'm').exec(UNIT)[1];

function newFolder() {
  const folder = temporaryFolder();
  onTestFinished(folder.remove);
  return folder;
}

/** An unknown key is only a warning, which leaves the exit status at 0. */
function verify(unit) {
  const file = newFolder().write('pairfive.service', unit);
  const { status, stderr } = spawnSync(ANALYZE, ['verify', file], { encoding: 'utf8' });
  return { status, warnings: stderr.split('\n').filter((line) => line.includes('pairfive')) };
}

test.runIf(ANALYZE)('systemd accepts the unit with no warning, and would see a slip', () => {
  expect(verify(UNIT)).toEqual({ status: 0, warnings: [] });
  expect(verify(UNIT.replace('Restart=', 'Restrat=')).warnings).toHaveLength(1);
});

test.runIf(process.platform === 'linux')(
  'the unit’s command keeps its rooms in the state folder, backs them up, and stops cleanly',
  async () => {
    const [commands, varLib] = [newFolder().path, newFolder().path];
    symlinkSync(BUILT, join(commands, 'pairfive'));
    const port = await freePort();
    const [program, ...args] = setting('ExecStart')
      .replace('5555', port)
      .replace('%S', varLib)
      .split(' ');
    // As under systemd, there is no home folder, and the working folder is the root.
    const env = { PATH: `${commands}:${dirname(process.execPath)}` };
    const server = spawn(program, args, { cwd: '/', env, stdio: ['ignore', 'pipe', 'ignore'] });
    onTestFinished(() => void server.kill('SIGKILL'));
    const exited = once(server, 'exit');
    await Promise.race([once(server.stdout, 'data'), exited]);
    expect((await fetch(`http://127.0.0.1:${port}/readyz`)).status).toBe(200);

    const state = () => readdirSync(join(varLib, setting('StateDirectory')));
    expect(state()).toContain('rooms.db');
    server.kill('SIGUSR2');
    await vi.waitFor(() => expect(state()).toContain('rooms.backup.db'), 30_000);
    server.kill('SIGTERM');
    expect(await exited).toEqual([0, null]);
  },
);
