import { availableParallelism } from 'node:os';
import { defineConfig } from '@playwright/test';
import { findTestBrowser } from './scripts/browser.ts';

const WECHAT_ONLINE = '**/wechat/online.spec.ts';

export default defineConfig({
  testDir: 'tests',
  testMatch: '**/*.spec.ts',
  fullyParallel: true,
  // A test spends part of its time waiting for frames, so there are more workers than cores.
  workers: Math.min(availableParallelism() + 2, 8),
  forbidOnly: Boolean(process.env.CI),
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  projects: [
    // These share one build of the mini program, so they stay in one worker, and start first.
    { name: 'wechat-online', testMatch: WECHAT_ONLINE, fullyParallel: false },
    { name: 'pages', testIgnore: WECHAT_ONLINE },
  ],
  use: {
    launchOptions: {
      executablePath: findTestBrowser(),
      // A name that is not localhost stands in for a LAN address: browsers trust it just as little.
      args: [
        '--host-resolver-rules=MAP classroom.test 127.0.0.1',
        '--use-fake-device-for-media-stream',
        '--use-fake-ui-for-media-stream',
      ],
    },
    locale: 'en-GB',
    serviceWorkers: 'block',
  },
});
