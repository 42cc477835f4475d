import { setTimeout } from 'node:timers/promises';
import type { Browser, CDPSession, Page } from '@playwright/test';
import { range } from '../../src/core/list.ts';
import { seededRandom } from '../../src/core/random.ts';
import { longRenjuGame } from './games.ts';
import { type Measure, percentile, report } from './report.ts';

const BUDGET_MS = 50;
const SLOWDOWN = 4;
const TAPS = 60;
const PRESS_MS = 80;
const PAUSE_MS = 400;

interface Trial {
  readonly name: string;
  readonly url: string;
  readonly selectors: readonly string[];
  readonly budget?: number;
}

function trials(site: string): Trial[] {
  const moves = longRenjuGame(150 + TAPS / 2, seededRandom(1));
  const renju = (name: string, played: number): Trial => ({
    name,
    url: `${site}#/gomoku?rule=renju&moves=${moves.slice(0, played).join('')}`,
    // One tap aims and one places.
    selectors: range(TAPS).map((tap) => `[data-point="${moves[played + (tap >> 1)]}"]`),
    budget: BUDGET_MS,
  });
  const memory = (rows: number, columns: number): Trial => ({
    name: `Memory ${rows}×${columns}`,
    url: `${site}#/memory?size=${rows}x${columns}`,
    selectors: range(TAPS).map((tap) => `[data-status="hide"] >> nth=${tap % 3}`),
    budget: BUDGET_MS,
  });
  const bare = {
    name: 'A page with one button (baseline)',
    url: 'data:text/html,<meta name=viewport content=width=device-width><button ontouchend="this.textContent++">0</button>',
    selectors: range(TAPS).map(() => 'button'),
  };
  return [
    memory(3, 4),
    memory(5, 6),
    renju('Renju, empty', 0),
    renju('Renju, 150 stones', 150),
    bare,
  ];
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

export async function reportTaps(browser: Browser, site: string): Promise<void> {
  const measures: Measure[] = [];
  for (const { name, url, selectors, budget } of trials(site)) {
    const phone = { viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true };
    const page = await browser.newPage({ ...phone, serviceWorkers: 'block' });
    await page.goto(url, { waitUntil: 'networkidle' });
    const devtools = await page.context().newCDPSession(page);
    await devtools.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
    const recording = await page.evaluateHandle(timesToPaint, 'touchend');
    for (const selector of selectors) await tap(page, devtools, selector);
    const times = await recording.jsonValue();
    const median = percentile(times, 0.5).toFixed(0);
    measures.push({ name: `${name}; median ${median}`, value: percentile(times, 0.95), budget });
    await page.close();
  }
  report(`Tap to paint, CPU ${SLOWDOWN}× slower, 95th percentile of ${TAPS} taps`, 'ms', measures);
}
