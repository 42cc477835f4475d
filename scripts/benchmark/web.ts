import { chromium } from '@playwright/test';
import { findBrowser } from '../browser.ts';
import { reportTaps } from './taps.ts';
import { countingServer, reportWeight } from './weight.ts';

const server = await countingServer();
const browser = await chromium.launch({ executablePath: findBrowser() });
try {
  console.log(`Chromium ${browser.version()}`);
  await reportWeight(browser, server);
  await reportTaps(browser, server.url);
} finally {
  await browser.close();
  server.close();
}
