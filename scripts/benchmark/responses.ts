import { setTimeout } from 'node:timers/promises';
import type { Browser, Page } from '@playwright/test';
import { range } from '../../src/core/list.ts';
import { type Measure, percentile, report } from './report.ts';
import { timesToPaint } from './taps.ts';

const RUNS = 7;
const KEYS = 40;

/** From a click on `button` until the board has one stone more. */
function timeToStone(page: Page, button: string): Promise<number> {
  return page.evaluate(
    (selector) =>
      new Promise<number>((resolve) => {
        const stones = document.querySelectorAll('[data-stone]').length;
        const start = performance.now();
        new MutationObserver(() => {
          if (document.querySelectorAll('[data-stone]').length > stones)
            resolve(performance.now() - start);
        }).observe(document.body, { subtree: true, attributes: true });
        document.querySelector<HTMLElement>(selector)?.click();
      }),
    button,
  );
}

/** Notes how long each worker takes from its making to its first message. */
function watchWorkers(): void {
  const times: number[] = [];
  Object.assign(window, { workerTimes: times });
  window.Worker = new Proxy(Worker, {
    construct(Real, [url, options]) {
      const start = performance.now();
      const worker = new Real(url, options);
      worker.addEventListener('message', () => times.push(performance.now() - start), {
        once: true,
      });
      return worker;
    },
  });
}

declare const workerTimes: number[];

export async function reportEngine(browser: Browser, site: string): Promise<void> {
  const [bare, ready, stops]: [number[], number[], number[]] = [[], [], []];
  for (const _ of range(RUNS)) {
    const page = await browser.newPage({ serviceWorkers: 'block' });
    await page.addInitScript(watchWorkers);
    await page.goto(`${site}#/gomoku?computer=white&level=1&moves=h8`);
    await page.waitForFunction(() => workerTimes.length === 1);
    await page.goto(`${site}#/gomoku?computer=white&level=6&moves=h8i9g9`);
    await setTimeout(700);
    stops.push(await timeToStone(page, '.hint button'));
    await page.evaluate(() => void new Worker('bare.js'));
    await page.waitForFunction(() => workerTimes.length === 2);
    const [engine = Number.NaN, empty = Number.NaN] = await page.evaluate(() => workerTimes);
    ready.push(engine);
    bare.push(empty);
    await page.close();
  }
  const measure = (name: string, times: number[], budget?: number): Measure => ({
    name: `${name}; median ${percentile(times, 0.5).toFixed(0)}`,
    value: percentile(times, 1),
    budget,
  });
  report(`The engine in a page, the slowest of ${RUNS}`, 'ms', [
    measure('A cold start to its first move', ready, 300),
    measure('An empty worker (baseline)', bare),
    measure('Stop to the stone', stops, 100),
  ]);
}

export async function reportEditor(browser: Browser, site: string): Promise<void> {
  const measures = [];
  for (const pairs of [2, 2000]) {
    const page = await browser.newPage({ serviceWorkers: 'block' });
    await page.goto(`${site}#/decks`);
    const buffer = Buffer.from(
      range(pairs)
        .map((n) => `word ${n},Wort ${n}\n`)
        .join(''),
    );
    await page
      .getByLabel('Open a file')
      .setInputFiles({ name: 'words.csv', mimeType: 'text/csv', buffer });
    await page.getByRole('button', { name: 'Edit' }).click();
    await page.locator('.pair textarea').first().click();
    const recording = await page.evaluateHandle(timesToPaint, 'keydown');
    await page.keyboard.type('x'.repeat(KEYS), { delay: 120 });
    const value = percentile(await recording.jsonValue(), 0.95);
    measures.push(
      pairs === 2
        ? { name: '2 pairs (baseline)', value }
        : { name: `${pairs} pairs`, value, budget: 50 },
    );
    await page.close();
  }
  report(`Key to paint in the deck editor, 95th percentile of ${KEYS} keys`, 'ms', measures);
}
