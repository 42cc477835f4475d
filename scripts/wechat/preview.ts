import { chromium } from '@playwright/test';
import { findBrowser } from '../browser.ts';
import { buildMiniProgram, siteOf } from './build.ts';
import { startPreview } from './server.ts';

// A fixed port keeps the browser's storage, and so the saved games, from one run to the next.
const PORT = 5556;

await buildMiniProgram('dist/wechat');
const { url } = await startPreview('dist/wechat', PORT, siteOf(process.env.PAIRFIVE_SERVER));
console.log(`The mini program's preview is running at ${url}`);

try {
  const browser = await chromium.launch({ executablePath: findBrowser(), headless: false });
  const page = await browser.newPage({ viewport: { width: 390, height: 800 }, colorScheme: null });
  page.on('close', () => process.exit());
  await page.goto(url);
} catch {
  console.log('No window could be opened here. Open that address in any browser.');
}
