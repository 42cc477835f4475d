// The host requires words by a pattern, which would put every file of them in the main package.
import { resolve } from 'node:path';
import type { Plugin } from 'esbuild';
import { LANGUAGE_CODES } from '../../src/locales/languages.ts';

const ONLY_ON_THE_WEB = ['\\w+-editor', 'records', 'config', 'backup', 'browser', 'explorer'];
const ONLY_IN_THE_STUDY = ['analysis', 'review', 'study-help'];
/** It makes a file a module of its own, which the host's pattern does not reach. */
const SUFFIX = '?lent';

const PATHS = LANGUAGE_CODES.flatMap((code) => ONLY_IN_THE_STUDY.map((file) => `${code}/${file}`));
const SCRIPT = `${PATHS.map((path, n) => `import * as file${n} from './${path}.ts${SUFFIX}';`).join('\n')}
export default { ${PATHS.map((path, n) => `'${path}': file${n}`).join(', ')} };`;

/** Leaves those files out of the host, and provides the study's as `virtual:study-words`. */
export const words: Plugin = {
  name: 'words',
  setup(build) {
    const namespace = 'words';
    const names = [...ONLY_ON_THE_WEB, ...ONLY_IN_THE_STUDY].join('|');
    build.onLoad({ filter: new RegExp(`locales.\\w+.(${names})\\.ts$`) }, ({ suffix }) =>
      suffix === SUFFIX ? undefined : { contents: '' },
    );
    build.onResolve({ filter: /^virtual:study-words$/ }, ({ path }) => ({ path, namespace }));
    build.onLoad({ filter: /./, namespace }, () => ({
      resolveDir: resolve('src/locales'),
      contents: SCRIPT,
    }));
  },
};
