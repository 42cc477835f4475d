import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

/** These run what is in `dist`, and so need a build. */
const BUILT = [
  'tests/**/*.test.ts',
  'src/apps/cli/pbrain/main.test.ts',
  'scripts/engine/match.test.ts',
];

/**
 * Node loads these layers itself, because Vitest turns every use of an import into a getter's call,
 * which slows the rules and the engine. They import nothing but each other and libraries.
 */
const HOT_CODE =
  /\/src\/(core|games|engine|analysis|formats|decks|practice|match|rooms)\/(?!.*\.test\.ts)/;

export default defineConfig({
  test: {
    setupFiles: ['tests/support/seed.ts', 'tests/support/finish-imports.ts'],
    // Many tests only wait, for a heartbeat or a clock, so there are more workers than cores.
    maxWorkers: availableParallelism() + 2,
    testTimeout: 60_000,
    // No test leaves a module or a global replaced, so the files can share what they import.
    isolate: false,
    execArgv: ['--enable-source-maps', '--import', './tests/support/load-typescript.js'],
    server: { deps: { external: [HOT_CODE] } },
    projects: [
      {
        extends: true,
        test: {
          name: 'unit',
          include: ['{src,scripts}/**/*.test.ts'],
          exclude: BUILT,
        },
      },
      {
        extends: true,
        test: {
          name: 'built',
          include: BUILT,
          globalSetup: ['tests/online/support/shared-postgres.ts'],
        },
      },
    ],
  },
});
