import { defineConfig, type Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { svgsOf } from './scripts/pictures.ts';
import type { PictureSet } from './src/play/memory/pictures.ts';

/** `virtual:pictures/SET` is one module with a whole set, so turning a card never waits. */
function pictures(): Plugin {
  const prefix = 'virtual:pictures/';
  return {
    name: 'pictures',
    resolveId: (id) => (id.startsWith(prefix) ? `\0${id}` : null),
    load(id) {
      if (!id.startsWith(`\0${prefix}`)) return null;
      const set = id.slice(prefix.length + 1) as PictureSet;
      return `export default ${JSON.stringify(svgsOf(set))}`;
    },
  };
}

export default defineConfig({
  root: 'src/apps/web',
  // Relative, so that the site works under any sub-path.
  base: './',
  oxc: { jsx: { importSource: 'preact' } },
  build: {
    outDir: '../../../dist/web',
    emptyOutDir: true,
    modulePreload: { polyfill: false },
    license: { fileName: 'licences.txt' },
  },
  plugins: [
    pictures(),
    VitePWA({
      injectRegister: false,
      manifest: {
        name: 'Pairfive',
        short_name: 'Pairfive',
        description: 'Memory and Gomoku. No account, no ads, offline too.',
        theme_color: '#f6f1e7',
        background_color: '#f6f1e7',
        icons: [
          { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
          { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
          { src: 'icon-512.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
        ],
      },
      workbox: {
        globPatterns: ['**/*.{html,js,css,svg}'],
        // Routes are in the fragment, so no other path is the app's.
        navigateFallback: null,
        ignoreURLParametersMatching: [/./],
        inlineWorkboxRuntime: true,
        skipWaiting: true,
        clientsClaim: true,
      },
    }),
  ],
});
