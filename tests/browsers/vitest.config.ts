import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['tests/browsers/{scenarios,one-file}.ts'],
    reporters: 'verbose',
    testTimeout: 90_000,
    hookTimeout: 90_000,
  },
});
