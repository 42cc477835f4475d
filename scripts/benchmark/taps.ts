import type { Browser, Page } from '@playwright/test';
import { range } from '../../src/core/list.ts';
import { seededRandom } from '../../src/core/random.ts';
import { longRenjuGame } from './games.ts';
import { type Measure, percentile, report } from './report.ts';

const BUDGET_MS = 50;
const SLOWDOWN = 4;
const TAPS = 60;
const PAUSE_MS = 250;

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
    url: 'data:text/html,<meta name=viewport content=width=device-width><button onclick="this.textContent++">0</button>',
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

/** From the finger lifting to the first task after the next frame has been drawn. */
async function tapToPaint(page: Page, selector: string): Promise<number> {
  const box = await page.locator(selector).boundingBox();
  if (!box) throw new Error(`${selector} is not on screen.`);
  const timing = await page.evaluateHandle(() => ({
    ms: new Promise<number>((resolve) => {
      const once = { once: true, capture: true };
      addEventListener(
        'click',
        ({ timeStamp }) =>
          requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - timeStamp))),
        once,
      );
    }),
  }));
  await page.touchscreen.tap(box.x + box.width / 2, box.y + box.height / 2);
  return timing.evaluate(({ ms }) => ms);
}

export async function reportTaps(browser: Browser, site: string): Promise<void> {
  const measures: Measure[] = [];
  for (const { name, url, selectors, budget } of trials(site)) {
    const phone = { viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true };
    const page = await browser.newPage({ ...phone, serviceWorkers: 'block' });
    await page.goto(url, { waitUntil: 'networkidle' });
    const devtools = await page.context().newCDPSession(page);
    await devtools.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
    const times: number[] = [];
    for (const selector of selectors) {
      await page.waitForTimeout(PAUSE_MS);
      times.push(await tapToPaint(page, selector));
    }
    const median = percentile(times, 0.5).toFixed(0);
    measures.push({ name: `${name}; median ${median}`, value: percentile(times, 0.95), budget });
    await page.close();
  }
  report(`Tap to paint, CPU ${SLOWDOWN}× slower, 95th percentile of ${TAPS} taps`, 'ms', measures);
}
