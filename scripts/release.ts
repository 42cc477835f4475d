// Packs what is built into the files of a release, in the folder that is given, or else in `release`.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { zipSync } from 'fflate';
import { filesIn, writeFile } from './files.ts';

/** It leaves out the site's compressed copies, which few static hosts use. */
function zipOf(folder: string): Uint8Array {
  const entries = filesIn(folder, /(?<!\.gz|\.br)$/).map(
    (name) => [name, readFileSync(join(folder, name))] as const,
  );
  return zipSync(Object.fromEntries(entries));
}

/** No name holds a version, because Firefox keeps the one file's library under its name. */
const FILES = {
  'pairfive.html': readFileSync('dist/pairfive.html'),
  'pairfive-site.zip': zipOf('dist/web'),
  'pairfive-wechat.zip': zipOf('dist/wechat'),
  'pairfive-minigame.zip': zipOf('dist/minigame'),
};

for (const [name, bytes] of Object.entries(FILES)) {
  const path = join(process.argv[2] ?? 'release', name);
  writeFile(path, bytes);
  console.log(`${path}  ${(bytes.length / 1e6).toFixed(1)} MB`);
}
