import { setTimeout } from 'node:timers/promises';
import type { Browser, CDPSession, Page } from '@playwright/test';
import { chunk, range } from '../../src/core/list.ts';
import { seededRandom } from '../../src/core/random.ts';
import { longRenjuGame } from './games.ts';
import { type Measure, percentile, report } from './report.ts';

/** As a multiple of the bare page's time. */
const BUDGET = 1.5;
const SLOWDOWN = 4;
const TAPS = 60;
/** The pages take turns, so that a busy spell on the machine slows the baseline too. */
const TAPS_PER_TURN = 10;
const PRESS_MS = 80;
const PAUSE_MS = 400;
/** Lets a page's cards turn back before the next page is measured. */
const SETTLE_MS = 1500;

interface Trial {
  readonly name: string;
  readonly url: string;
  /** The selector of what to tap, by the number of the tap. */
  target(tap: number): string;
}

/** A trial with its page open. */
interface OpenTrial {
  readonly name: string;
  takeTurn(): Promise<void>;
  /** Closes the page, and gives the time of each tap. */
  finish(): Promise<number[]>;
}

const BARE: Trial = {
  name: 'A page with one button (baseline)',
  url: 'data:text/html,<meta name=viewport content=width=device-width><button ontouchend="this.textContent++">0</button>',
  target: () => 'button',
};

function gameTrials(site: string): Trial[] {
  const moves = longRenjuGame(150 + TAPS / 2, seededRandom(1));
  const renju = (name: string, played: number): Trial => ({
    name,
    url: `${site}#/gomoku?rule=renju&moves=${moves.slice(0, played).join('')}`,
    // One tap aims and one places.
    target: (tap) => `[data-point="${moves[played + (tap >> 1)]}"]`,
  });
  const memory = (rows: number, columns: number): Trial => ({
    name: `Memory ${rows}×${columns}`,
    url: `${site}#/memory?size=${rows}x${columns}`,
    target: (tap) => `[data-status="hide"] >> nth=${tap % 3}`,
  });
  return [memory(3, 4), memory(5, 6), renju('Renju, empty', 0), renju('Renju, 150 stones', 150)];
}

/** Runs in the page. Collects the time from each such event until the next frame is painted. */
export function timesToPaint(event: string): number[] {
  const times: number[] = [];
  addEventListener(event, ({ timeStamp }) =>
    requestAnimationFrame(() =>
      scheduler.postTask(() => times.push(performance.now() - timeStamp), {
        priority: 'user-blocking',
      }),
    ),
  );
  return times;
}

async function tap(page: Page, devtools: CDPSession, selector: string): Promise<void> {
  const box = await page.locator(selector).boundingBox();
  if (!box) throw new Error(`${selector} is not on screen.`);
  const touchPoints = [{ x: box.x + box.width / 2, y: box.y + box.height / 2 }];
  await devtools.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints });
  await setTimeout(PRESS_MS);
  await devtools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await setTimeout(PAUSE_MS);
}

async function open(browser: Browser, { name, url, target }: Trial): Promise<OpenTrial> {
  const phone = { viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true };
  const page = await browser.newPage({ ...phone, serviceWorkers: 'block' });
  await page.goto(url, { waitUntil: 'networkidle' });
  const devtools = await page.context().newCDPSession(page);
  const recording = await page.evaluateHandle(timesToPaint, 'touchend');
  let taps = 0;
  return {
    name,
    async takeTurn() {
      // A slowed page keeps a core busy even while it is idle, so only one is slowed at a time.
      await devtools.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
      for (const _ of range(TAPS_PER_TURN)) await tap(page, devtools, target(taps++));
      await devtools.send('Emulation.setCPUThrottlingRate', { rate: 1 });
      await setTimeout(SETTLE_MS);
    },
    async finish() {
      const times = await recording.jsonValue();
      await page.close();
      return times;
    },
  };
}

async function summarise({ name, finish }: OpenTrial): Promise<Measure> {
  const times = await finish();
  const median = percentile(times, 0.5).toFixed(0);
  return { name: `${name}; median ${median}`, value: percentile(times, 0.95) };
}

export async function reportTaps(browser: Browser, site: string): Promise<void> {
  const bare = await open(browser, BARE);
  const games = await Promise.all(gameTrials(site).map((trial) => open(browser, trial)));
  const round = chunk(games, 2).flatMap((two) => [...two, bare]);
  for (const _ of range(TAPS / TAPS_PER_TURN)) {
    for (const trial of round) await trial.takeTurn();
  }
  const baseline = await summarise(bare);
  const measures = await Promise.all(games.map(summarise));
  report(`Tap to paint, CPU ${SLOWDOWN}× slower, 95th percentile of ${TAPS} taps`, 'ms', [
    ...measures.map((measure) => ({ ...measure, baseline: baseline.value, budget: BUDGET })),
    baseline,
  ]);
}
