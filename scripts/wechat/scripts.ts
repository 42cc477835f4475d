// What the builds of the mini program and the Mini Game have in common.
import { join } from 'node:path';
import { build, type Metafile } from 'esbuild';
import { unique } from '../../src/core/list.ts';
import { creditsWith } from '../credits.ts';

export const JAVASCRIPT = {
  target: 'es2017',
  charset: 'utf8',
  minify: true,
  // Lowered to `new RegExp`, a library's unused patterns would stay in, and throw on old phones.
  supported: { 'regexp-unicode-property-escapes': true },
} as const;

/**
 * Old phones have no `Proxy`. ts-fsrs uses one only to watch for changes to its parameters, which we
 * never make, and `new Object(target)` is the target itself.
 */
export const WITHOUT_PROXY = { Proxy: 'Object' };

/** A worker can require nothing outside its folder, so it is bundled whole. */
export async function buildWorker(folder: string): Promise<void> {
  await build({
    ...JAVASCRIPT,
    entryPoints: ['src/apps/wx/engine-worker.ts'],
    outfile: join(folder, 'workers/engine.js'),
    bundle: true,
    banner: { js: '"use strict";' },
  });
}

/** A bundle's credits and licences as JSON, because Tencent's packer drops Markdown and plain text. */
export function creditsOf({ outputs }: Metafile): string {
  const libraries = Object.values(outputs)
    .flatMap(({ inputs }) => Object.entries(inputs))
    .filter(([, { bytesInOutput }]) => bytesInOutput > 0)
    .flatMap(([path]) => /.*node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(path)?.[1] ?? []);
  return JSON.stringify(creditsWith(unique(libraries).sort()).split(/\r?\n/), null, 1);
}
