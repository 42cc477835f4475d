import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';
import { DECK_LANGUAGES } from '../../src/decks/picture-names.ts';
import { pictureIndex } from './names.ts';
import { allSvgs, PICTURES_PREFIX, picturesModule } from './svgs.ts';

/** Each picture is a file of its own, so that a deck loads only its own. */
function pictureFiles(): Map<string, string> {
  return new Map([
    ...Object.entries(allSvgs()).map(([id, svg]) => [`pictures/${id}.svg`, svg] as const),
    ...DECK_LANGUAGES.map(
      (tag) => [`pictures/names/${tag}.json`, JSON.stringify(pictureIndex(tag))] as const,
    ),
    [
      'pictures/names/licence.txt',
      readFileSync('node_modules/cldr-annotations-full/LICENSE', 'utf8'),
    ],
  ]);
}

/** Gives the site the built-in decks' pictures as modules, and every picture and index as a file. */
export const pictures: Plugin = {
  name: 'pictures',
  resolveId: (id) => (id.startsWith(PICTURES_PREFIX) ? `\0${id}` : null),
  load: (id) => (id.startsWith(`\0${PICTURES_PREFIX}`) ? picturesModule(id.slice(1)) : null),
  generateBundle() {
    for (const [fileName, source] of pictureFiles())
      this.emitFile({ type: 'asset', fileName, source });
  },
  configureServer({ middlewares }) {
    const files = pictureFiles();
    middlewares.use(({ url = '' }, response, next) => {
      const content = files.get(url.slice(1));
      if (content === undefined) return next();
      if (url.endsWith('.svg')) response.setHeader('Content-Type', 'image/svg+xml');
      response.end(content);
    });
  },
};
