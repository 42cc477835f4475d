// Writes `pairfive.html`: the whole offline app in one file, which works from a disk.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { deflateRawSync } from 'node:zlib';
import { build } from 'esbuild';
import type { Rolldown } from 'vite';
import { TARGETS } from '../compat/oldest.ts';
import { creditsWith } from '../credits.ts';
import { tooOldAsText } from '../texts.ts';
import { bundle } from './bundle.ts';

type Part = Rolldown.OutputChunk | Rolldown.OutputAsset;

/** This chunk lists every page but the first screen and the games. The router waits before it loads it. */
const LATER_PAGES = 'pages.js';
const LICENCES = /licences?\.txt$/;

const contentOf = (part: Part) => (part.type === 'chunk' ? part.code : part.source);
const stylesOf = (part: Part) => [...(part.viteMetadata?.importedCss ?? [])];
const isWorker = ({ fileName }: Part) => fileName.endsWith('-worker.js');

/** The names of a part and of all that it may load, except by way of the later pages. */
function needsOf(name: string, parts: readonly Part[]): Set<string> {
  const workers = parts.filter(isWorker).map(({ fileName }) => fileName);
  const needs = new Set([name]);
  for (const need of needs) {
    const part = parts.find(({ fileName }) => fileName === need);
    if (part?.type !== 'chunk') continue;
    const started = workers.filter((worker) => part.code.includes(worker));
    for (const next of [...part.imports, ...part.dynamicImports, ...stylesOf(part), ...started])
      if (next !== LATER_PAGES) needs.add(next);
  }
  return needs;
}

function elementOf(part: Part, parts: readonly Part[]): string {
  const lists = {
    styles: stylesOf(part),
    needs: isWorker(part) ? [...needsOf(part.fileName, parts)] : [],
  };
  const attributes = Object.entries(lists)
    .filter(([, names]) => names.length > 0)
    .map(([key, names]) => ` data-${key}="${names.join(' ')}"`);
  const packed = deflateRawSync(contentOf(part)).toString('base64');
  return `<script type="part" id="${part.fileName}"${attributes.join('')}>${packed}</script>`;
}

async function loaderScript(): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: ['src/apps/web/one-file/loader.ts'],
    bundle: true,
    minify: true,
    target: TARGETS,
    write: false,
  });
  return outputFiles[0]?.text ?? '';
}

/** It allows no request to any network. */
function policyFor(loader: string): string {
  return [
    "default-src 'none'",
    `script-src 'sha256-${createHash('sha256').update(loader).digest('base64')}' 'unsafe-eval'`,
    "style-src 'unsafe-inline'",
    'img-src data: blob:',
    'media-src data:',
    'connect-src blob:',
    'worker-src blob:',
    'child-src blob:',
  ].join('; ');
}

export async function oneFile(): Promise<string> {
  const [output, loader] = await Promise.all([bundle(), loaderScript()]);
  const parts = output.filter(({ fileName }) => !LICENCES.test(fileName));
  const licences = output.filter(({ fileName }) => LICENCES.test(fileName)).map(contentOf);
  // These stand before the loader, which starts the app while the browser reads the others.
  const first = needsOf('main.js', parts);
  const elements = (isFirst: boolean): string =>
    parts
      .filter(({ fileName }) => first.has(fileName) === isFirst)
      .map((part) => elementOf(part, parts))
      .join('\n');
  const icon = readFileSync('src/apps/web/public/icon.svg', 'base64');
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover">
<meta http-equiv="Content-Security-Policy" content="${policyFor(loader)}">
<title>Pairfive</title>
<link rel="icon" href="data:image/svg+xml;base64,${icon}">
<div id="app"></div>
${tooOldAsText()}
<noscript>Pairfive needs JavaScript.</noscript>
<div hidden>
${elements(true)}
<script>${loader}</script>
${elements(false)}
</div>
<!--
${[creditsWith([]), ...licences].join('\n').replace(/-{2,}/g, '-')}-->
</html>
`;
}
