import { readFileSync, rmSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { type BrowserContext, chromium, type Page } from '@playwright/test';
import { at } from '../../src/core/list.ts';
import { findBrowser } from '../browser.ts';
import { type Database, FORMATS, writeDatabase } from './game-database.ts';
import { type Measure, percentile, report } from './report.ts';

const COUNTS = { small: 20_000, large: 200_000 };
const LOOKUP_BUDGET = 2;
/** Of the time for each game. Quadratic growth would give ten. */
const INDEXING_BUDGET = 1.5;
const MEMORY_BUDGET_MB = 500;
/** Browsers call a task long from this many milliseconds. */
const LONG_TASK_MS = 50;
const PLIES = 12;
const ROUNDS = 9;
const FILTERS: Record<string, Record<string, string>> = {
  'no filter': {},
  'by years': { 'From year': '2005', 'To year': '2015' },
  'by a player': { 'From year': '', 'To year': '', Player: 'Player 7' },
};

/** A browser's clock is coarse, so so many lookups are timed together. */
const BATCH = 10;

declare const probe: { stall: number; last?: { worker: Worker; message: unknown } };

/** Runs in the page. It notes the last lookup that was sent, and the longest stall. */
function installProbe(): void {
  const noted: typeof probe = { stall: 0 };
  Object.assign(globalThis, { probe: noted });
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (this: Worker, message: unknown[], transfer?: object) {
    if (message[0] === 'lookUp') noted.last = { worker: this, message };
    Reflect.apply(postMessage, this, [message, transfer]);
  };
  let last = performance.now();
  setInterval(() => {
    noted.stall = Math.max(noted.stall, performance.now() - last - 5);
    last = performance.now();
  }, 5);
}

/** The most that the tab's process, with its workers, has ever held. It needs Linux. */
async function peakMegabytes(context: BrowserContext): Promise<number> {
  const devtools = await context.browser()?.newBrowserCDPSession();
  if (!devtools) throw new Error('The browser cannot be asked for its processes.');
  const { processInfo } = await devtools.send('SystemInfo.getProcessInfo');
  const peaks = processInfo
    .filter(({ type }) => type === 'renderer')
    .map(({ id }) => /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${id}/status`, 'utf8'))?.[1]);
  return (Math.max(...peaks.map(Number)) * 1024) / 1e6;
}

/** Runs in the page. It repeats the last lookup with nothing being drawn, which would hide its cost. */
async function timeLookup([rounds = 0, batch = 0]: number[]): Promise<number[]> {
  const { worker, message } = probe.last ?? {};
  if (!worker) throw new Error('No lookup was sent.');
  const times = [];
  for (let round = 0; round < rounds; round++) {
    const start = performance.now();
    for (let count = 0; count < batch; count++) {
      worker.postMessage(message);
      await new Promise((resolve) => worker.addEventListener('message', resolve, { once: true }));
    }
    times.push((performance.now() - start) / batch);
  }
  return times;
}

/** Steps through a game's first moves. Gives the median for each position, from the empty board on. */
async function lookupTimes(page: Page): Promise<number[]> {
  const times = [];
  for (let ply = 0; ply <= PLIES; ply++) {
    await page.keyboard.press(ply === 0 ? 'Home' : 'ArrowRight');
    await setTimeout(200);
    times.push(percentile(await page.evaluate(timeLookup, [ROUNDS, BATCH]), 0.5));
  }
  return times;
}

interface Figures {
  readonly secondsToIndex: number;
  readonly secondsToReopen: number;
  readonly megabytes: number;
  readonly megabytesAgain: number;
  readonly stall: number;
  readonly lookups: Record<string, number[]>;
}

async function measureIn(
  context: BrowserContext,
  site: string,
  database: Database,
): Promise<Figures> {
  const page = await context.newPage();
  page.setDefaultTimeout(400_000);
  // The benchmark's compiler names functions with this, also those that are sent to the page.
  await page.addInitScript('globalThis.__name = (named) => named');
  await page.addInitScript(installProbe);
  await page.goto(`${site}#/study?moves=${database.firstGame}`);
  await page.getByRole('button', { name: 'Explorer' }).click();
  await page.getByText('Open your own game files').waitFor();
  const secondsFor = async (act: () => Promise<unknown>): Promise<number> => {
    const start = performance.now();
    await act();
    await page.getByText(`Your files: ${database.count.toLocaleString('en')} games`).waitFor();
    return (performance.now() - start) / 1000;
  };
  await setTimeout(500);
  await page.evaluate(() => Object.assign(probe, { stall: 0 }));
  const secondsToIndex = await secondsFor(() =>
    page.getByLabel('Add files').setInputFiles(database.file),
  );
  const stall = await page.evaluate(() => probe.stall);
  const megabytes = await peakMegabytes(context);
  const secondsToReopen = await secondsFor(() => page.reload());
  const lookups: Figures['lookups'] = {};
  await page.getByText('Filter', { exact: true }).click();
  for (const [name, fields] of Object.entries(FILTERS)) {
    for (const [label, text] of Object.entries(fields)) await page.getByLabel(label).fill(text);
    await page.getByRole('heading', { level: 1 }).click();
    await setTimeout(500);
    lookups[name] = await lookupTimes(page);
  }
  // Next month's download has the same games again.
  await page.getByLabel('Add files').setInputFiles(database.file);
  await page.getByText('were here already').waitFor();
  const megabytesAgain = await peakMegabytes(context);
  return { megabytesAgain, secondsToIndex, secondsToReopen, megabytes, stall, lookups };
}

/** Each run has a browser of its own, with a profile on disk as a person's has. */
async function measure(
  site: string,
  format: keyof typeof FORMATS,
  count: number,
): Promise<Figures> {
  const database = await writeDatabase(format, count);
  const options = { executablePath: findBrowser(), serviceWorkers: 'block', locale: 'en' } as const;
  const context = await chromium.launchPersistentContext(`${database.folder}/profile`, options);
  try {
    return await measureIn(context, site, database);
  } finally {
    await context.close();
    rmSync(database.folder, { recursive: true });
  }
}

export async function reportExplorer(site: string, wanted: readonly string[]): Promise<void> {
  const all = Object.keys(FORMATS) as (keyof typeof FORMATS)[];
  const chosen = all.filter((format) => wanted.includes(format));
  for (const format of chosen.length > 0 ? chosen : all.filter((each) => each !== 'zip')) {
    const small = await measure(site, format, COUNTS.small);
    const large = await measure(site, format, COUNTS.large);
    const scale = COUNTS.large / COUNTS.small;
    const heading = `${COUNTS.large} games of 40 moves as ${format}, against ${COUNTS.small}`;
    report(heading, 's', [
      {
        name: 'Indexing, against ten times the small one',
        value: large.secondsToIndex,
        baseline: scale * small.secondsToIndex,
        budget: INDEXING_BUDGET,
      },
      {
        name: 'From a reload to the first answer',
        value: large.secondsToReopen,
        baseline: small.secondsToReopen,
      },
    ]);
    report("The peak of the tab's process while indexing", 'MB', [
      { name: 'Resident', value: large.megabytes, budget: MEMORY_BUDGET_MB },
      { name: 'After the same games are added again', value: large.megabytesAgain },
      { name: '  with the small one (baseline)', value: small.megabytes },
    ]);
    report("The page's longest stall while indexing", 'ms', [
      {
        name: 'Against a long task (stated baseline)',
        value: large.stall,
        baseline: LONG_TASK_MS,
        budget: 1,
      },
    ]);
    const lookups = Object.entries(large.lookups).flatMap(([filter, times]): Measure[] => {
      const before = small.lookups[filter] ?? [];
      const figure = (name: string, of: (values: number[]) => number): Measure => ({
        name: `${name}, ${filter}`,
        value: of(times),
        baseline: of(before),
        budget: LOOKUP_BUDGET,
      });
      return [
        figure('The median position', (values) => percentile(values, 0.5)),
        figure('The empty board', (values) => at(values, 0)),
      ];
    });
    report("A lookup, from the page's message to the worker's answer", 'ms', lookups);
  }
}
