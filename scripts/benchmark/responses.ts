import type { Browser, Page } from '@playwright/test';
import { at, range } from '../../src/core/list.ts';
import { type Measure, percentile, report } from './report.ts';
import { timesToPaint } from './taps.ts';

const RUNS = 7;
const KEYS = 40;
/** As multiples of their baselines. */
const BUDGETS = { coldStart: 2, stop: 3, key: 3 };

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

/** In milliseconds since the page began to load. */
interface WorkerTimes {
  readonly madeAt: number;
  readonly answeredAt: number;
}

/** Notes when each worker is made, and when it sends its first message. */
function watchWorkers(): void {
  const times: WorkerTimes[] = [];
  Object.assign(window, { workerTimes: times });
  window.Worker = new Proxy(Worker, {
    construct(Real, [url, options]) {
      const madeAt = performance.now();
      const worker = new Real(url, options);
      worker.addEventListener(
        'message',
        () => times.push({ madeAt, answeredAt: performance.now() }),
        {
          once: true,
        },
      );
      return worker;
    },
  });
}

declare const workerTimes: WorkerTimes[];

type EngineRun = Record<'opening' | 'coldStart' | 'stop' | 'click', number>;

async function runEngine(browser: Browser, site: string): Promise<EngineRun> {
  const page = await browser.newPage({ serviceWorkers: 'block' });
  await page.addInitScript(watchWorkers);
  await page.goto(`${site}#/gomoku?computer=white&level=1&moves=h8`);
  await page.waitForFunction(() => workerTimes.length === 1);
  const { madeAt, answeredAt } = at(await page.evaluate(() => workerTimes), 0);
  await page.goto(`${site}#/gomoku?computer=white&level=6&moves=h8i9g9`);
  // The top level starts a worker of its own, whose first message comes early in the search.
  await page.waitForFunction(() => workerTimes.length === 2);
  const stop = await timeToStone(page, '.hint button');
  await page.goto(`${site}#/gomoku?moves=h8i9g9`);
  await page.waitForFunction(() => document.querySelectorAll('[data-stone]').length === 3);
  const click = await timeToStone(page, '[data-point="a1"]');
  await page.close();
  return { opening: madeAt, coldStart: answeredAt - madeAt, stop, click };
}

export async function reportEngine(browser: Browser, site: string): Promise<void> {
  const runs: EngineRun[] = [];
  for (const _ of range(RUNS)) runs.push(await runEngine(browser, site));
  const measure = (name: string, kind: keyof EngineRun): Measure => {
    const times = runs.map((run) => run[kind]);
    const slowest = percentile(times, 1).toFixed(0);
    return { name: `${name}; slowest ${slowest}`, value: percentile(times, 0.5) };
  };
  const coldStart = measure('A cold start to its first move', 'coldStart');
  const opening = measure('Opening the page (baseline)', 'opening');
  const stop = measure('Stop to the stone', 'stop');
  const click = measure('A click to one’s own stone (baseline)', 'click');
  report(`The engine in a page, the median of ${RUNS}`, 'ms', [
    { ...coldStart, baseline: opening.value, budget: BUDGETS.coldStart },
    opening,
    { ...stop, baseline: click.value, budget: BUDGETS.stop },
    click,
  ]);
}

async function timeKeys(browser: Browser, site: string, pairs: number): Promise<number> {
  const page = await browser.newPage({ serviceWorkers: 'block' });
  await page.goto(`${site}#/decks`);
  const lines = range(pairs).map((n) => `word ${n},Wort ${n}\n`);
  const file = { name: 'words.csv', mimeType: 'text/csv', buffer: Buffer.from(lines.join('')) };
  await page.getByLabel('Open a file').setInputFiles(file);
  await page.getByRole('button', { name: 'Edit' }).click();
  await page.locator('.pair textarea').first().click();
  const recording = await page.evaluateHandle(timesToPaint, 'keydown');
  await page.keyboard.type('x'.repeat(KEYS), { delay: 120 });
  const times = await recording.jsonValue();
  await page.close();
  return percentile(times, 0.95);
}

export async function reportEditor(browser: Browser, site: string): Promise<void> {
  const baseline = await timeKeys(browser, site, 2);
  const value = await timeKeys(browser, site, 2000);
  report(`Key to paint in the deck editor, 95th percentile of ${KEYS} keys`, 'ms', [
    { name: '2000 pairs', value, baseline, budget: BUDGETS.key },
    { name: '2 pairs (baseline)', value: baseline },
  ]);
}
