import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

/** These run what is in `dist`, and so need a build. */
const BUILT = [
  'tests/**/*.test.ts',
  'src/apps/cli/pbrain/main.test.ts',
  'scripts/engine/match.test.ts',
];

export default defineConfig({
  test: {
    setupFiles: ['tests/support/seed.ts'],
    // Many tests only wait, for a heartbeat or a clock, so there are more workers than cores.
    maxWorkers: availableParallelism() + 1,
    testTimeout: 60_000,
    projects: [
      {
        extends: true,
        test: {
          name: 'unit',
          include: ['{src,scripts}/**/*.test.ts'],
          exclude: BUILT,
          // No test replaces a module or a global, so the files can share what they import.
          isolate: false,
        },
      },
      { extends: true, test: { name: 'built', include: BUILT } },
    ],
  },
});
