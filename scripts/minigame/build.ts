import { copyFileSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { build, type Plugin } from 'esbuild';
import { writeFile } from '../files.ts';
import { buildWorker, creditsOf, JAVASCRIPT, WITHOUT_PROXY } from '../wechat/scripts.ts';
import { iconPaths, writePictures } from './art.ts';

const SOURCE = 'src/apps/minigame';

/** A few messages name Pairfive. Here they say "the game", because a publisher chooses its name. */
const unnamed: Plugin = {
  name: 'unnamed',
  setup(bundler) {
    bundler.onLoad({ filter: /locales.zh./ }, ({ path }) => ({
      contents: readFileSync(path, 'utf8').replace(/ ?Pairfive ?/g, '游戏'),
      loader: 'ts',
    }));
  },
};

/** Writes a project that WeChat DevTools imports as it is. */
export async function buildMiniGame(folder: string): Promise<void> {
  rmSync(folder, { recursive: true, force: true });
  const { metafile } = await build({
    ...JAVASCRIPT,
    entryPoints: [`${SOURCE}/game.ts`],
    outdir: folder,
    define: {
      ...WITHOUT_PROXY,
      ICON_PATHS: JSON.stringify(iconPaths()),
    },
    plugins: [unnamed],
    bundle: true,
    banner: { js: '"use strict";const PUBLISHER=require("./publisher.js");' },
    metafile: true,
  });
  await Promise.all([buildWorker(folder), writePictures(join(folder, 'pictures'))]);
  for (const name of ['game.json', 'project.config.json', 'publisher.js'])
    copyFileSync(join(SOURCE, name), join(folder, name));
  writeFile(join(folder, 'credits.json'), creditsOf(metafile));
}
