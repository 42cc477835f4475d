// Bundles the web app for the one file. The page and its workers share their chunks, so each is there once.
import { resolve } from 'node:path';
import { build, type Plugin, type Rolldown } from 'vite';
import { TARGETS } from '../compat/oldest.ts';
import { filesIn } from '../files.ts';
import { APP_PLUGINS, JSX, workerFallbacks } from '../vite-plugins.ts';

const ROOT = 'src/apps/web';
const WORKER = /new Worker\(new URL\('\.\/([\w-]+)\.ts', import\.meta\.url\), \{.*?\}\)/g;

/** Each worker is an entry here, and is started from the script that the loader makes of it. */
const workers: Plugin = {
  name: 'workers',
  enforce: 'pre',
  transform: {
    filter: { code: 'new Worker(' },
    handler: (code) => code.replace(WORKER, 'new Worker(ONE_FILE.urlOf("$1.js"))'),
  },
};

export async function bundle(): Promise<Rolldown.RolldownOutput['output']> {
  const entries = ['main.tsx', ...filesIn(ROOT, /-worker\.ts$/)];
  const [result] = (await build({
    configFile: false,
    logLevel: 'warn',
    root: ROOT,
    oxc: { jsx: JSX },
    resolve: { alias: { 'virtual:texts': resolve(ROOT, 'one-file/texts.ts') } },
    define: { 'process.env.NODE_ENV': '"production"', 'import.meta': '{}' },
    plugins: [APP_PLUGINS, workerFallbacks, workers],
    build: {
      target: TARGETS,
      write: false,
      cssCodeSplit: true,
      license: { fileName: 'licences.txt' },
      lib: { entry: entries.map((entry) => resolve(ROOT, entry)), formats: ['cjs'] },
      rolldownOptions: {
        checks: { bundlerTimings: false },
        output: { entryFileNames: '[name].js', chunkFileNames: '[name].js' },
      },
    },
  })) as [Rolldown.RolldownOutput];
  return result.output;
}
