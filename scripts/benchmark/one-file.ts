import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import type { Browser } from '@playwright/test';
import { range } from '../../src/core/list.ts';
import { type Measure, percentile, report } from './report.ts';

const FILE = 'dist/pairfive.html';
const RUNS = 9;
/** The start's is a multiple of the site's. */
const BUDGETS = { wholeKb: 8000, firstKb: 1000, start: 2 };

const STARTS = [
  { name: 'Memory 3×4', route: '#/memory?size=3x4', ready: '[data-card]' },
  { name: 'Gomoku', route: '#/gomoku', ready: '[data-point]' },
  { name: 'Your decks', route: '#/decks', ready: 'textarea' },
];

/** From the start of loading until the first frame that has `ready`, with nothing stored or cached. */
async function timeStart(browser: Browser, url: string, ready: string): Promise<number> {
  const page = await browser.newPage({ serviceWorkers: 'block' });
  await page.addInitScript(async (selector) => {
    while (!document.querySelector(selector)) await new Promise(requestAnimationFrame);
    performance.mark('ready');
  }, ready);
  await page.goto(url);
  const time = await page.waitForFunction(
    () => performance.getEntriesByName('ready')[0]?.startTime,
  );
  return time
    .jsonValue()
    .then(Number)
    .finally(() => page.close());
}

export async function reportOneFile(browser: Browser, site: string): Promise<void> {
  const bytes = readFileSync(FILE);
  const first = bytes.indexOf('</script>', bytes.indexOf('<script>'));
  report('The one file', 'kB', [
    { name: 'All of it', value: bytes.length / 1000, budget: BUDGETS.wholeKb },
    { name: 'Read before the app starts', value: first / 1000, budget: BUDGETS.firstKb },
  ]);
  const measures: Measure[] = [];
  for (const { name, route, ready } of STARTS) {
    const [fromFile, fromSite]: [number[], number[]] = [[], []];
    for (const _ of range(RUNS)) {
      fromFile.push(await timeStart(browser, pathToFileURL(FILE) + route, ready));
      fromSite.push(await timeStart(browser, site + route, ready));
    }
    const [value, baseline] = [percentile(fromFile, 0.5), percentile(fromSite, 0.5)];
    measures.push(
      { name: `${name}, from the file`, value, baseline, budget: BUDGETS.start },
      { name: `${name}, from this machine’s server (baseline)`, value: baseline },
    );
  }
  report(`From opening to the first frame, the median of ${RUNS}`, 'ms', measures);
}
