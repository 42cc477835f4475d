// Times are the processor's, on the page's main thread, so they include what is written behind a move.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import type { Browser, Page } from '@playwright/test';
import { ITEM_VERSION, type Item } from '../../src/client/shell/item.ts';
import { at, range } from '../../src/core/list.ts';
import { seededRandom } from '../../src/core/random.ts';
import { longRenjuGame } from './games.ts';
import { type Measure, report } from './report.ts';

const ITEMS = 2000;
const ACTIONS = 20;
const PAUSE_MS = 250;
/** As a multiple of the same in an empty library. */
const BUDGET = 2;
const PATIENCE_MS = 90_000;

/** Each line has six moves on the top rows, and `branching` says how many choices each has. */
function tree(branching: readonly number[]): string {
  const below = branching.reduceRight((deeper, choices, depth) => {
    const move = (n: number) => `${'BW'[depth % 2]}[${'abcdefghij'[n % 10]}${'abcdef'[depth]}]`;
    return range(choices)
      .map((n) => `(;${move(n + 2 * depth)}${deeper})`)
      .join('');
  }, '');
  return `(;GM[4]SZ[15]GN[Measured]${below})`;
}

const SMALL = tree([2, 1, 1, 1, 1, 1]);
const MILLION = tree([10, 10, 10, 10, 10, 9]);

/** Points on the lower rows, none of which makes a line with another. */
const POINTS = range(ACTIONS).map((n) => `${'adgjm'[n % 5]}${1 + 2 * Math.floor(n / 5)}`);

function playedGames(): Item[] {
  const log = longRenjuGame(40, seededRandom(1));
  const now = Date.now();
  return range(ITEMS).map((n) => ({
    ...{ version: ITEM_VERSION, id: `game${n}`, kind: 'gomoku', name: '', files: [] },
    data: { setup: { rule: 'renju', size: 15 }, log: [...log, 'resign:0'], played: log.length + 1 },
    ...{ isOver: true, createdAt: now - n, changedAt: now - n, deletedAt: null, edits: { a: 1 } },
  }));
}

/** Runs in the page. */
function addItems(items: readonly Item[]): Promise<unknown> {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open('pairfive');
    opening.onsuccess = () => {
      const transaction = opening.result.transaction('decks', 'readwrite');
      for (const item of items) transaction.objectStore('decks').put(item, item.id);
      transaction.oncomplete = () => resolve(null);
      transaction.onerror = reject;
    };
  });
}

interface TraceEvent {
  readonly name: string;
  readonly tid: number;
  /** In microseconds. */
  readonly tdur?: number;
  readonly args: { readonly name?: string };
}

async function longestTask(browser: Browser, page: Page, act: () => Promise<unknown>) {
  await browser.startTracing(page, { categories: ['disabled-by-default-devtools.timeline'] });
  await act();
  await page.getByRole('banner').getByText('Measured').waitFor();
  await setTimeout(PAUSE_MS);
  const events: TraceEvent[] = JSON.parse(`${await browser.stopTracing()}`).traceEvents;
  const threads = events.filter(({ args }) => args.name === 'CrRendererMain').map(({ tid }) => tid);
  const tasks = events.filter(({ name, tid }) => name === 'RunTask' && threads.includes(tid));
  if (tasks.length === 0) throw new Error('The trace has no task of the page.');
  return tasks.reduce((longest, { tdur = 0 }) => Math.max(longest, tdur / 1000), 0);
}

/** The mean over `ACTIONS` actions. */
async function costOf(page: Page, act: (count: number) => Promise<unknown>): Promise<number> {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
  const seconds = async (): Promise<number> => {
    const { metrics } = await devtools.send('Performance.getMetrics');
    return metrics.find(({ name }) => name === 'TaskDuration')?.value ?? Number.NaN;
  };
  const before = await seconds();
  for (const count of range(ACTIONS)) {
    await act(count);
    await setTimeout(PAUSE_MS);
  }
  const spent = (await seconds()) - before;
  await devtools.detach();
  return (1000 * spent) / ACTIONS;
}

/** The places are found beforehand, because looking for them also takes the page's time. */
async function clickCost(page: Page, selectors: readonly string[]): Promise<number> {
  const boxes = await Promise.all(selectors.map((each) => page.locator(each).boundingBox()));
  return costOf(page, (count) => {
    const box = at(boxes, count % boxes.length);
    if (!box) throw new Error('A point or a card is not on screen.');
    return page.mouse.click(box.x + box.width / 2, box.y + box.height / 2);
  });
}

async function moveCost(page: Page): Promise<number> {
  const stones = page.locator('[data-stone]');
  const before = await stones.count();
  const cost = await clickCost(
    page,
    POINTS.map((point) => `[data-point="${point}"]`),
  );
  if ((await stones.count()) !== before + ACTIONS) throw new Error('A move was not played.');
  return cost;
}

interface Figures {
  readonly tasks: Record<string, number>;
  readonly costs: Record<string, number>;
}

async function measure(
  browser: Browser,
  site: string,
  file: string,
  items: readonly Item[],
): Promise<Figures> {
  const page = await browser.newPage({ serviceWorkers: 'block', locale: 'en' });
  page.setDefaultTimeout(PATIENCE_MS);
  // The benchmark's compiler names functions with this, also those that are sent to the page.
  await page.addInitScript('globalThis.__name = (named) => named');
  const load = async (hash: string): Promise<void> => {
    await page.goto('about:blank');
    await page.goto(site + hash, { waitUntil: 'networkidle' });
  };
  await load('#/study');
  await page.evaluate(addItems, items);
  await load('#/study');
  await page.getByRole('button', { name: 'Open' }).click();
  const task = (act: () => Promise<unknown>) => longestTask(browser, page, act);
  const fromFile = await task(() => page.getByLabel('Open a file').setInputFiles(file));
  const reloaded = await task(() => page.reload());
  await load('#/library');
  const row = page.locator('[data-item]').first();
  await row.waitFor();
  const fromLibrary = await task(() => row.click());

  await page.getByRole('button', { name: 'End', exact: true }).click();
  await page.locator('[data-stone]').first().waitFor();
  const studyMove = await moveCost(page);
  await page.getByLabel('Comment').focus();
  const comment = await costOf(page, () => page.keyboard.press('x'));
  await load('#/gomoku?size=15');
  const move = await moveCost(page);
  await load('#/memory?size=5x6');
  const flip = await clickCost(
    page,
    range(ACTIONS).map((n) => `[data-card="${n}"]`),
  );
  await page.close();
  return {
    tasks: {
      'From its file': fromFile,
      'After a reload': reloaded,
      'From the library': fromLibrary,
    },
    costs: {
      'A Gomoku move': move,
      'A Memory flip': flip,
      'A move in the study': studyMove,
      'A key of a comment in the study': comment,
    },
  };
}

export async function reportLibrary(browser: Browser, site: string): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), 'pairfive-'));
  const measureWith = (sgf: string, items: readonly Item[]): Promise<Figures> => {
    const file = join(folder, 'study.sgf');
    writeFileSync(file, sgf);
    return measure(browser, site, file, items);
  };
  try {
    const empty = await measureWith(SMALL, []);
    const full = await measureWith(MILLION, playedGames());
    const costs = Object.entries(full.costs).flatMap(([name, value]): Measure[] => {
      const baseline = empty.costs[name] ?? Number.NaN;
      return [
        { name, value, baseline, budget: BUDGET },
        { name: '  in an empty library (baseline)', value: baseline },
      ];
    });
    report(
      `With ${ITEMS} items and a study of a million nodes, the mean of ${ACTIONS}`,
      'ms',
      costs,
    );
    const baseline = Math.max(...Object.values(empty.tasks));
    report('The longest task while that study opens', 'ms', [
      ...Object.entries(full.tasks).map(([name, value]) => ({
        name,
        value,
        baseline,
        budget: BUDGET,
      })),
      { name: 'A study of 12 nodes, the worst way (baseline)', value: baseline },
    ]);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
