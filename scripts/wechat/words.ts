// The host requires words by a pattern, which would put every file of them in the main package.
import { basename, resolve } from 'node:path';
import type { Plugin } from 'esbuild';
import { LANGUAGE_CODES } from '../../src/locales/languages.ts';

const ONLY_ON_THE_WEB = [
  '\\w+-editor',
  'records',
  'config',
  'backup',
  'browser',
  'explorer',
  'sets',
  'whiteboard',
];
/** By page, the words that only subpackages need. */
const LENT: Readonly<Record<string, readonly string[]>> = {
  decks: ['deck-problems'],
  learn: ['learn', 'solving'],
  library: ['puzzles', 'online', 'study'],
  online: ['online', 'room', 'race', 'gomoku-room', 'memory-room', 'homework', 'practice'],
  practice: ['practice'],
  progress: ['puzzles'],
  puzzles: ['puzzles', 'solving'],
  study: ['study', 'analysis', 'review', 'study-help'],
};
/** It makes a file a module of its own, which the host's pattern does not reach. */
const SUFFIX = '?lent';

/** Leaves those files out of the host, and gives each page its own as `virtual:words`. */
export const words: Plugin = {
  name: 'words',
  setup(build) {
    const namespace = 'words';
    const names = [...ONLY_ON_THE_WEB, ...Object.values(LENT).flat()].join('|');
    build.onLoad({ filter: new RegExp(`locales.\\w+.(${names})\\.ts$`) }, ({ suffix }) =>
      suffix === SUFFIX ? undefined : { contents: '' },
    );
    build.onResolve({ filter: /^virtual:words$/ }, ({ importer }) => ({
      path: basename(importer, '.ts'),
      namespace,
    }));
    build.onLoad({ filter: /./, namespace }, ({ path }) => ({
      resolveDir: resolve('src/locales'),
      contents: scriptFor(LENT[path] ?? []),
    }));
  },
};

function scriptFor(files: readonly string[]): string {
  const paths = LANGUAGE_CODES.flatMap((code) => files.map((file) => `${code}/${file}`));
  const imports = paths.map((path, n) => `import * as file${n} from './${path}.ts${SUFFIX}';`);
  return `${imports.join('\n')}
export default { ${paths.map((path, n) => `'${path}': file${n}`).join(', ')} };`;
}
