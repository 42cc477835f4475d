import { appendFileSync, readFileSync, rmSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { build, type Metafile, transform } from 'esbuild';
import { DARK, LIGHT } from '../../src/client/look/index.ts';
import { GAMES, ICONS } from '../../src/client/shell/index.ts';
import { MORE_ICONS } from '../../src/client/shell/more-icons/index.ts';
import { PICTURES, type PictureSet } from '../../src/decks/pictures.ts';
import { filesIn, writeFile } from '../files.ts';
import { look } from '../look.ts';
import { svgsOf } from '../pictures/svgs.ts';
import { SHARED_FOLDER, splitIntoPackages } from './packages.ts';
import { type PageLists, pagesOf } from './phone/package.ts';
import { ROOM_KINDS_TEMPLATE, roomKinds } from './room-kinds.ts';
import { buildWorker, creditsOf, JAVASCRIPT, WITHOUT_PROXY } from './scripts.ts';
import { WORD_ENTRIES, WORD_PACKAGES, words } from './words.ts';

const SOURCE = 'src/apps/wechat';
/** project.config.json lists it. It is in a subpackage, so that the first game does not wait for it. */
const CREDITS = 'pages/library/credits.json';

/** The colours of the title bar, which WeChat draws. */
const BARS = {
  light: { paper: LIGHT.paper, barText: 'black' },
  dark: { paper: DARK.paper, barText: 'white' },
};

/** Writes a project that WeChat DevTools imports as it is. Its rooms are on `server`, if any. */
export async function buildMiniProgram(
  folder: string,
  server = process.env.PAIRFIVE_SERVER,
): Promise<void> {
  rmSync(folder, { recursive: true, force: true });
  const manifest = readManifest();
  const pages = pagesOf(manifest);
  const entries = ['app', ...pages].map((name) => `${SOURCE}/${name}`);
  const bundle = await buildScripts(entries, folder, siteOf(server), manifest);
  await buildWorker(folder);
  await buildStyles(entries, folder);
  for (const path of filesIn(SOURCE, /\.wxml$|(?<!tsconfig)\.json$/)) {
    writeFile(join(folder, path), readFileSync(join(SOURCE, path)));
  }
  writeFile(join(folder, 'pages/online/kinds.wxml'), ROOM_KINDS_TEMPLATE);
  writeFile(join(folder, 'app.json'), JSON.stringify(manifest, null, 2));
  writePictures(join(folder, 'pictures'));
  writeFile(join(folder, 'theme.json'), JSON.stringify(BARS));
  writeFile(join(folder, CREDITS), creditsOf(bundle));
}

/** app.json, with every page that it does not list added to the main package, and the languages. */
function readManifest(): PageLists {
  const manifest: PageLists = JSON.parse(readFileSync(`${SOURCE}/app.json`, 'utf8'));
  const listed = pagesOf(manifest);
  const others = filesIn(SOURCE, /^pages\/([^/]+)\/\1\.ts$/)
    .map((path) => path.replace(/\.ts$/, ''))
    .filter((page) => !listed.includes(page));
  return {
    ...manifest,
    pages: [...manifest.pages, ...others],
    subPackages: [...manifest.subPackages, ...WORD_PACKAGES],
  };
}

/** As a folder's address, or empty. */
export function siteOf(server: string | undefined): string {
  if (!server) return '';
  if (!/^https?:\/\/[^?#\s]+$/.test(server))
    throw new Error('PAIRFIVE_SERVER must be an address such as https://example.org/games/');
  return server.replace(/\/*$/, '/');
}

/** esbuild shares code between entries only as ES modules, so CommonJS is a second step. */
async function buildScripts(
  entries: readonly string[],
  folder: string,
  site: string,
  { subPackages }: PageLists,
): Promise<Metafile> {
  const { outputFiles, metafile } = await build({
    ...JAVASCRIPT,
    entryPoints: [...entries.map((entry) => `${entry}.ts`), ...WORD_ENTRIES],
    outbase: SOURCE,
    outdir: folder,
    define: { PAIRFIVE_SITE: JSON.stringify(site), ...WITHOUT_PROXY },
    plugins: [roomKinds, words],
    chunkNames: `${SHARED_FOLDER}/[hash]`,
    bundle: true,
    splitting: true,
    format: 'esm',
    write: false,
    metafile: true,
  });
  const scripts = new Map(
    outputFiles.map(({ path, text }) => [relative(folder, path).replaceAll(sep, '/'), text]),
  );
  const roots = subPackages.map(({ root }) => root);
  for (const [path, text] of splitIntoPackages(scripts, roots)) {
    // WeChat has no `import()`, so that becomes a promise of a `require`.
    const supported = { ...JAVASCRIPT.supported, 'dynamic-import': false };
    const { code } = await transform(withPlainExports(text), {
      ...JAVASCRIPT,
      supported,
      format: 'cjs',
    });
    // Under its real name, esbuild would have put a helper of its own in place of `require`.
    const script = code.replaceAll('requireAsync(', 'require.async(');
    writeFile(join(folder, path), `"use strict";\n${script}`);
  }
  return metafile;
}

/** esbuild's own way to export adds 400 bytes of helpers to each of a hundred small files. */
function withPlainExports(script: string): string {
  return script.replace(/\bexport\{([\w$ ,]+)\};$/m, (_, list: string) => {
    const getters = list.split(',').map((entry) => {
      const [local, name = local] = entry.split(' as ');
      return `get ${name}(){return ${local}}`;
    });
    return `module.exports={__esModule:true,${getters}};`;
  });
}

/** The sources are CSS, which the linter reads. WXSS has no nesting, so that is unfolded. */
async function buildStyles(entries: readonly string[], folder: string): Promise<void> {
  await build({
    entryPoints: entries.map((entry) => `${entry}.css`),
    outdir: folder,
    plugins: [roomKinds, look],
    outExtension: { '.css': '.wxss' },
    bundle: true,
    target: ['ios13', 'chrome86'],
    minifyWhitespace: true,
    charset: 'utf8',
  });
  appendFileSync(
    join(folder, 'app.wxss'),
    Object.entries({ ...ICONS, ...MORE_ICONS })
      .map(iconRule)
      .join(''),
  );
}

/** A mask and not a picture, so that an icon takes the colour of its text. */
function iconRule([name, path]: [string, string]): string {
  const pen = 'stroke="#000" stroke-width="2" stroke-linecap="round" stroke-linejoin="round"';
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24"><path d="${path}" fill="none" ${pen}/></svg>`;
  return `.icon-${name} {\n  -webkit-mask-image: url("data:image/svg+xml;base64,${btoa(svg)}");\n}\n`;
}

function writePictures(folder: string): void {
  for (const game of GAMES) {
    writeFile(join(folder, `${game}.svg`), readFileSync(`src/apps/web/${game}/tile.svg`));
  }
  for (const set of Object.keys(PICTURES) as PictureSet[]) {
    for (const [id, svg] of Object.entries(svgsOf(set))) {
      writeFile(join(folder, set, `${id}.svg`), svg);
    }
  }
}
