// What the site's build shares with the one file's.
import { resolve } from 'node:path';
import type { Plugin } from 'vite';
import { withLook } from './look.ts';
import { pictures } from './pictures/plugin.ts';
import { playerTemplate } from './player.ts';

export const JSX = { importSource: 'preact' };

const look: Plugin = {
  name: 'look',
  enforce: 'pre',
  transform: (code, id) => (id.endsWith('.css') ? withLook(code) : null),
};

const player: Plugin = {
  name: 'player',
  async generateBundle() {
    this.emitFile({ type: 'asset', fileName: 'player.html', source: await playerTemplate() });
  },
};

export const APP_PLUGINS = [look, pictures, player];

/** A worker does not share the page's fallbacks, so each starts with the few lines that it may need. */
export const workerFallbacks: Plugin = {
  name: 'worker-fallbacks',
  transform(code, id) {
    const file = JSON.stringify(resolve('src/apps/web/fallbacks/built-ins.ts'));
    return id.endsWith('-worker.ts') ? `import ${file};\n${code}` : null;
  },
};
