import { defineConfig } from '@playwright/test';
import { findBrowser } from './scripts/browser.ts';

export default defineConfig({
  testDir: 'tests',
  testMatch: '**/*.spec.ts',
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  use: {
    launchOptions: {
      executablePath: findBrowser(),
      // A name that is not localhost stands in for a LAN address: browsers trust it just as little.
      args: ['--host-resolver-rules=MAP classroom.test 127.0.0.1'],
    },
    locale: 'en-GB',
    serviceWorkers: 'block',
  },
});
