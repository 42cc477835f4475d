import { chromium } from '@playwright/test';
import { findBrowser } from '../browser.ts';
import { reportExplorer } from './explorer.ts';
import { reportLibrary } from './library.ts';
import { reportOneFile } from './one-file.ts';
import { reportEditor, reportEngine } from './responses.ts';
import { reportTaps } from './taps.ts';
import { countingServer, reportPuzzleWeight, reportWeight } from './weight.ts';

const server = await countingServer();
const browser = await chromium.launch({ executablePath: findBrowser() });
try {
  console.log(`Chromium ${browser.version()}`);
  const wanted = process.argv.slice(2);
  const parts = {
    weight: () => reportWeight(browser, server),
    puzzles: () => reportPuzzleWeight(browser, server),
    taps: () => reportTaps(browser, server.url),
    engine: () => reportEngine(browser, server.url),
    editor: () => reportEditor(browser, server.url),
    library: () => reportLibrary(browser, server.url),
    explorer: () => reportExplorer(server.url, wanted),
    file: () => reportOneFile(browser, server.url),
  };
  for (const [name, run] of Object.entries(parts)) {
    if (wanted.length === 0 || wanted.includes(name)) await run();
  }
} finally {
  await browser.close();
  server.close();
}
