import { resolve } from 'node:path';
import { defineConfig, normalizePath, type Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { TARGETS, TOO_OLD } from './scripts/compat/oldest.ts';
import { texts } from './scripts/texts.ts';
import { APP_PLUGINS, JSX, workerFallbacks } from './scripts/vite-plugins.ts';
import { LIGHT } from './src/client/look/index.ts';

const preload: Plugin = {
  name: 'preload',
  enforce: 'pre',
  resolveId: (id) =>
    id === '\0vite/preload-helper.js' ? resolve('src/apps/web/preload.ts') : null,
};

/** Adds the message for an old browser, and drops the indentation from the first load. */
const indexPage: Plugin = {
  name: 'index-page',
  transformIndexHtml: (html) => html.replace('<!--too-old-->', TOO_OLD).replace(/\n\s*/g, ''),
};

/**
 * Each with all that it imports. Left alone, every page that borrows from a game would split that
 * game's code into more and smaller files, which compress worse.
 */
const FIRST_GAME_CHUNKS = Object.entries({
  shell: [
    'apps/web/main.tsx',
    'apps/web/ui/grid.tsx',
    'apps/web/ui/result-dialog.tsx',
    'client/shell/autosave.ts',
    'client/shell/game-page.ts',
    'client/shell/timers.ts',
    'core/json.ts',
    'core/random.ts',
    'client/shell/reader.ts',
    'core/typed-text.ts',
    'match/match.ts',
    'match/table.ts',
  ],
  memory: ['apps/web/memory/page.tsx'],
  gomoku: ['apps/web/gomoku/page.tsx'],
}).map(([name, files]) => ({
  name,
  test: (id: string) => files.some((file) => normalizePath(id).endsWith(`/src/${file}`)),
}));

function isFirstGameChunk(file: string): boolean {
  return FIRST_GAME_CHUNKS.some(({ name }) => file.startsWith(`assets/${name}-`));
}

/** The first load does not list the files of everything that it may import later. */
function resolveDependencies(_: string, files: string[], { hostId }: { hostId: string }): string[] {
  return isFirstGameChunk(hostId) ? files.filter(isFirstGameChunk) : files;
}

/** The libraries that decode an opened file's text. Most visitors never need them. */
const DECODER_CHUNK = { name: 'decoder', test: /node_modules[\\/](jschardet|iconv-lite)[\\/]/ };

export default defineConfig({
  root: 'src/apps/web',
  // Relative, so that the site works under any sub-path.
  base: './',
  define: { ONE_FILE: 'undefined' },
  oxc: { jsx: JSX },
  optimizeDeps: { rolldownOptions: { transform: { jsx: JSX } } },
  worker: { plugins: () => [workerFallbacks] },
  build: {
    target: TARGETS,
    outDir: '../../../dist/web',
    emptyOutDir: true,
    modulePreload: { polyfill: false, resolveDependencies },
    // In kB. The decoder is this large, and loads on demand.
    chunkSizeWarningLimit: 1600,
    license: { fileName: 'licences.txt' },
    rolldownOptions: {
      experimental: { chunkOptimization: false },
      checks: { bundlerTimings: false },
      output: { codeSplitting: { groups: [...FIRST_GAME_CHUNKS, DECODER_CHUNK] } },
    },
  },
  plugins: [
    APP_PLUGINS,
    texts,
    preload,
    indexPage,
    VitePWA({
      injectRegister: false,
      manifest: {
        name: 'Pairfive',
        short_name: 'Pairfive',
        description: 'Memory and Gomoku. No account, no ads, offline too.',
        theme_color: LIGHT.paper,
        background_color: LIGHT.paper,
        icons: [
          { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
          { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
          { src: 'icon-512.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
        ],
      },
      integration: {
        configureCustomSWViteBuild: (config) => void Object.assign(config, { logLevel: 'warn' }),
      },
      strategies: 'injectManifest',
      srcDir: 'offline',
      filename: 'sw.ts',
      injectManifest: {
        globPatterns: ['**/*.{html,js,css,svg}'],
        globIgnores: ['pictures/**'],
        rollupFormat: 'iife',
      },
    }),
  ],
});
