import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { chromium, type Page } from '@playwright/test';
import { range } from '../../src/core/list.ts';
import { seededRandom } from '../../src/core/random.ts';
import { findBrowser } from '../browser.ts';
import { filesIn } from '../files.ts';
import type { PageLists } from '../wechat/phone/package.ts';
import { startPreview } from '../wechat/server.ts';
import { longRenjuGame } from './games.ts';
import { type Measure, percentile, report } from './report.ts';

const FOLDER = 'dist/wechat';
const GAME_FOLDER = 'dist/minigame';
const GAME_BUDGET_KB = 2000;
const PACKAGE_BUDGET_KB = 500;
const MOVE_BUDGET_BYTES = 1000;
const MOVES = 100;

declare const traffic: { setDataBytes: number[] };

function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** The bytes that each tap sends, and those of the whole screen as the page opens. */
async function measure(page: Page, name: string, url: string, taps: string[]): Promise<Measure[]> {
  const screen = page.frameLocator('iframe');
  const taken = async (): Promise<number> =>
    sum(await page.evaluate(() => traffic.setDataBytes.splice(0)));
  await page.goto(url);
  await screen.locator('.screen').waitFor();
  const whole = await taken();
  const sizes: number[] = [];
  for (const selector of taps) {
    await screen.locator(selector).tap();
    sizes.push(await taken());
  }
  return [
    { name: `${name}, median`, value: percentile(sizes, 0.5), budget: MOVE_BUDGET_BYTES },
    { name: `${name}, largest`, value: percentile(sizes, 1), budget: MOVE_BUDGET_BYTES },
    { name: `${name}, the whole screen (baseline)`, value: whole },
  ];
}

function kilobytesIn(folder: string): number {
  return sum(filesIn(folder).map((path) => statSync(join(folder, path)).size)) / 1000;
}

const manifest: PageLists = JSON.parse(readFileSync(join(FOLDER, 'app.json'), 'utf8'));
const subpackages = manifest.subPackages.map(({ root }) => ({
  name: `${root}, a subpackage`,
  value: kilobytesIn(join(FOLDER, root)),
}));
const mainPackage = kilobytesIn(FOLDER) - sum(subpackages.map(({ value }) => value));
report('The main package', 'kB', [
  { name: 'Pairfive', value: mainPackage, budget: PACKAGE_BUDGET_KB },
  ...subpackages,
  { name: "WeChat's limit (stated baseline)", value: 2048 },
]);

report('The Mini Game', 'kB', [
  { name: 'Pairfive', value: kilobytesIn(GAME_FOLDER), budget: GAME_BUDGET_KB },
  { name: 'of which pictures', value: kilobytesIn(join(GAME_FOLDER, 'pictures')) },
  { name: "WeChat's limit (stated baseline)", value: 4096 },
]);

const preview = await startPreview(FOLDER);
const browser = await chromium.launch({ executablePath: findBrowser() });
try {
  const phone = { viewport: { width: 375, height: 667 }, hasTouch: true, locale: 'zh-CN' };
  const page = await browser.newPage(phone);
  const at = (path: string): string => `${preview.url}?path=${encodeURIComponent(path)}`;
  const points = longRenjuGame(MOVES, seededRandom(1)).map((move) => `[aria-label^="${move},"]`);
  const cards = range(MOVES).map((tap) => `.card.hide >> nth=${tap % 3}`);
  const renju = at('/pages/gomoku/gomoku?rule=renju');
  report(`Sent through setData for one tap, in ${MOVES} moves`, 'B', [
    ...(await measure(
      page,
      'Renju',
      renju,
      points.flatMap((point) => [point, point]),
    )),
    ...(await measure(page, 'Memory 5×6', at('/pages/memory/memory?size=5x6'), cards)),
  ]);
} finally {
  await browser.close();
  preview.stop();
}
