import { copyFileSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { build, type Plugin } from 'esbuild';
import { writeFile } from '../files.ts';
import { buildWorker, creditsOf, JAVASCRIPT, WITHOUT_PROXY } from '../wechat/scripts.ts';
import { iconPaths, writePictures } from './art.ts';

const SOURCE = 'src/apps/minigame';

/** Writes a project that WeChat DevTools imports as it is. */
export async function buildMiniGame(folder: string): Promise<void> {
  rmSync(folder, { recursive: true, force: true });
  const publisher = JSON.parse(readFileSync(`${SOURCE}/publisher.json`, 'utf8'));
  const { metafile } = await build({
    ...JAVASCRIPT,
    entryPoints: [`${SOURCE}/game.ts`],
    outdir: folder,
    define: {
      ...WITHOUT_PROXY,
      PUBLISHER: JSON.stringify(publisher),
      ICON_PATHS: JSON.stringify(iconPaths()),
    },
    plugins: [renamed(publisher.name)],
    bundle: true,
    banner: { js: '"use strict";' },
    metafile: true,
  });
  await Promise.all([buildWorker(folder), writePictures(join(folder, 'pictures'))]);
  for (const name of ['game.json', 'project.config.json'])
    copyFileSync(join(SOURCE, name), join(folder, name));
  writeFile(join(folder, 'credits.json'), creditsOf(metafile));
}

/** A few messages name the product, which here is the publisher's game. */
function renamed(name: string): Plugin {
  return {
    name: 'renamed',
    setup(bundler) {
      bundler.onLoad({ filter: /locales.zh./ }, ({ path }) => ({
        contents: readFileSync(path, 'utf8').replace(/ ?Pairfive ?/g, name),
        loader: 'ts',
      }));
    },
  };
}
