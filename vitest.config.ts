import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['src/**/*.test.ts', '{scripts,tests}/**/*.test.ts'],
    setupFiles: ['tests/support/seed.ts'],
    // Many tests only wait, for a heartbeat or a clock.
    maxWorkers: Math.max(2, availableParallelism() - 1),
    testTimeout: 60_000,
  },
});
