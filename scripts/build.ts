import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, copyFileSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync, constants, gzipSync } from 'node:zlib';
import { build } from 'vite';
import { filesIn } from './files.ts';
import { buildMiniGame } from './minigame/build.ts';
import { oneFile } from './one-file/build.ts';
import { buildMiniProgram } from './wechat/build.ts';

/** Zopfli's gzip is 4% smaller than zlib's, and too slow for all but these files. */
const FIRST_LOAD =
  /^index\.html$|^assets\/(shell|memory|gomoku|fruit)-|\/(shell|home|memory|gomoku)\.js$/;
/**
 * This leaves out config.json, which is edited in place, so that a compressed copy would go stale.
 * It also leaves out the 1,600 small pictures, which would triple the number of the site's files.
 */
const COMPRESSED = /^(?!pictures\/).*\.(html|js|css|svg|webmanifest)$|^pictures\/names\//;

/** Past this size, Brotli's best quality takes seconds and saves 3%. */
const LARGE_BYTES = 1_000_000;

async function buildSite(folder: string): Promise<void> {
  await build({ configFile: 'vite.config.ts', logLevel: 'warn' });
  copyFileSync('CREDITS.md', join(folder, 'credits.txt'));
  // It is imported last, because it takes over the reporting of errors.
  const zopfli = await import('@gfx/zopfli');
  for (const name of filesIn(folder, COMPRESSED)) {
    const file = join(folder, name);
    const bytes = readFileSync(file);
    const gzip = FIRST_LOAD.test(name)
      ? await zopfli.gzipAsync(bytes, { numiterations: 5 })
      : gzipSync(bytes, { level: 9 });
    writeFileSync(`${file}.gz`, gzip);
    const isLarge = bytes.length > LARGE_BYTES || name.startsWith('pictures/');
    const params = { [constants.BROTLI_PARAM_QUALITY]: isLarge ? 9 : 11 };
    writeFileSync(`${file}.br`, brotliCompressSync(bytes, { params }));
  }
}

/** The site gets its copy last, so that it is neither kept by the service worker nor compressed. */
async function buildWeb(): Promise<void> {
  const page = await oneFile();
  await buildSite('dist/web');
  for (const folder of ['dist', 'dist/web']) writeFileSync(join(folder, 'pairfive.html'), page);
}

async function buildNode(folder: string): Promise<void> {
  rmSync(folder, { recursive: true, force: true });
  const child = spawn('tsc -p tsconfig.build.json', { shell: true, stdio: 'inherit' });
  const [status] = await once(child, 'exit');
  if (status !== 0) throw new Error('tsc could not build the commands.');
  for (const app of ['cli', 'cli/pbrain']) chmodSync(join(folder, `apps/${app}/main.js`), 0o755);
}

await Promise.all([
  buildNode('dist/node'),
  buildWeb(),
  buildMiniProgram('dist/wechat'),
  buildMiniGame('dist/minigame'),
]);
