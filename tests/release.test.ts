import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { expect, onTestFinished, test } from 'vitest';
import { filesIn } from '../scripts/files.ts';
import { ROOT, temporaryFolder } from './support/command.ts';

const ZIPS = {
  'pairfive-minigame.zip': 'minigame',
  'pairfive-site.zip': 'web',
  'pairfive-wechat.zip': 'wechat',
};

const isBuilt = (bytes, ...path) => readFileSync(join(ROOT, 'dist', ...path)).equals(bytes);

test('a release has the one file, and each build whole at the top of its zip', () => {
  const { path, remove } = temporaryFolder();
  onTestFinished(remove);
  execFileSync(process.execPath, ['--import', 'tsx', 'scripts/release.ts', path], { cwd: ROOT });
  expect(readdirSync(path)).toEqual([...Object.keys(ZIPS), 'pairfive.html']);
  expect(isBuilt(readFileSync(join(path, 'pairfive.html')), 'pairfive.html')).toBe(true);
  for (const [zip, folder] of Object.entries(ZIPS)) {
    const entries = Object.entries(unzipSync(readFileSync(join(path, zip))));
    const built = filesIn(join(ROOT, 'dist', folder));
    const whole = entries.filter(([name, bytes]) => isBuilt(bytes, folder, name));
    expect(whole.map(([name]) => name)).toEqual(built.filter((name) => !/\.(gz|br)$/.test(name)));
  }
});
