// Decides which package holds each file of words. A file that is not named here is left out.
import { basename, resolve } from 'node:path';
import type { Plugin } from 'esbuild';
import { unique } from '../../src/core/list.ts';
import { LANGUAGE_CODES, type Language } from '../../src/locales/languages.ts';

/** These come with the pages, and so need no network of their own. */
const BUILT_IN: readonly Language[] = ['en', 'zh'];
/** Each of the others is a subpackage, so that its words stay out of the main package. */
const FETCHED = LANGUAGE_CODES.filter((code) => !BUILT_IN.includes(code));

/** The files that each script imports as `virtual:words`. The host's are in the main package. */
const FILES: Readonly<Record<string, readonly string[]>> = {
  host: [
    ...['shell', 'wechat', 'home', 'library', 'progress', 'decks'],
    ...['memory', 'memory-options', 'gomoku', 'gomoku-options', 'coach'],
  ],
  decks: ['deck-problems'],
  learn: ['learn', 'solving'],
  library: ['puzzles', 'online', 'study'],
  online: ['online', 'room', 'race', 'gomoku-room', 'memory-room', 'homework', 'practice'],
  practice: ['practice'],
  progress: ['puzzles'],
  puzzles: ['puzzles', 'solving'],
  study: ['study', 'analysis', 'review', 'study-help'],
};

const rootOf = (code: string): string => `words/${code}`;

/** For app.json. */
export const WORD_PACKAGES = FETCHED.map((code) => ({ root: rootOf(code), pages: [] }));

/** For esbuild: the one script of each of those subpackages. */
export const WORD_ENTRIES = FETCHED.map((code) => ({
  in: `virtual:language/${code}`,
  out: `${rootOf(code)}/index`,
}));

/** Makes the modules that `src/apps/wechat/virtual.d.ts` declares, and those entries. */
export const words: Plugin = {
  name: 'words',
  setup(build) {
    const provide = (filter: RegExp, make: (name: string) => string): void => {
      const namespace = filter.source;
      build.onResolve({ filter }, ({ path, importer }) => ({
        path: basename(importer || path, '.ts'),
        namespace,
      }));
      build.onLoad({ filter: /./, namespace }, ({ path }) => ({
        resolveDir: resolve('src/locales'),
        contents: make(path),
      }));
    };
    const allFiles = unique(Object.values(FILES).flat());
    provide(/^virtual:words$/, (script) => wordsModule(BUILT_IN, FILES[script] ?? []));
    provide(/^virtual:language\//, (code) => wordsModule([code], allFiles));
    provide(/^virtual:fetchers$/, fetchersModule);
  },
};

function wordsModule(codes: readonly string[], files: readonly string[]): string {
  const paths = codes.flatMap((code) => files.map((file) => `${code}/${file}`));
  const imports = paths.map((path, n) => `import file${n} from './${path}.ts';`);
  return `${imports.join('\n')}
export default { ${paths.map((path, n) => `'${path}': file${n}`).join(', ')} };`;
}

/** The host ends up in the shared folder. Each path is spelt out, so that the packer sees it. */
function fetchersModule(): string {
  const fetchers = FETCHED.map(
    (code) => `${code}: () => requireAsync("../${rootOf(code)}/index.js")`,
  );
  return `export default { ${fetchers.join(', ')} };`;
}
