// `pairfive.html` from a disk. Firefox has its own part in `tests/browsers`.
import { copyFileSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect } from '@playwright/test';
import iconv from 'iconv-lite';
import { LANGUAGES } from '../../src/locales/languages.ts';
import { ROOT } from '../support/command.ts';
import { audit, button, card, exported, PHONE, point, stones, test } from './fixtures.ts';

const FILE = join(ROOT, 'dist/pairfive.html');
const at = (route, file = FILE) => `${pathToFileURL(file)}#/${route}`;
const link = (page, name) => page.getByRole('link', { name });
const items = (page) => page.locator('[data-item]');
const inGbk = (name, text) => ({ name, mimeType: 'text/plain', buffer: iconv.encode(text, 'gbk') });

/** Has each worker count the WebAssembly that it starts, because the engine also plays without. */
function countInstances() {
  const counter = `self.instances = 0;
    WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
      construct: (Real, details) => [new Real(...details), self.instances++][0],
    });`;
  window.Blob = new Proxy(Blob, {
    construct: (Real, [parts, options]) =>
      new Real(options?.type === 'text/javascript' ? [counter, ...parts] : parts, options),
  });
}

test('its first megabyte alone plays both games, with the engine’s network', async ({
  page,
}, testInfo) => {
  const start = testInfo.outputPath('start.html');
  writeFileSync(start, readFileSync(FILE).subarray(0, 1e6));
  await page.addInitScript(countInstances);
  await page.goto(at('', start));
  await expect(page.getByRole('alert')).toContainText('kept by this browser');
  await link(page, 'Memory').click();
  await card(page, 0).click();
  await expect(card(page, 0).locator('img')).toBeVisible();
  await expect(page.getByRole('alert')).toHaveCount(0);

  const starting = page.waitForEvent('worker');
  await page.goto(at('gomoku?computer=white&level=6&moves=h8i9g9', start));
  const worker = await starting;
  await expect.poll(() => worker.evaluate(() => self.instances)).toBeGreaterThan(0);
  await expect(stones(page)).toHaveCount(4);
  await expect(button(page, 'Share')).toHaveCount(0);
});

test('it opens at a later page, and has every page and language', async ({ page }) => {
  await page.goto(at('puzzles'));
  await expect(stones(page).first()).toBeVisible();
  const titles = { learn: /./, sets: /sets/i, progress: /Progress/, whiteboard: /Whiteboard/ };
  for (const [route, title] of Object.entries(titles)) {
    await page.goto(at(route));
    await expect(page.locator('h1')).toHaveText(title);
    await expect(page.locator('[data-error=loadFailed]')).toHaveCount(0);
  }
  await page.goto(at(''));
  for (const { name, tag } of Object.values(LANGUAGES)) {
    await page.getByRole('combobox').selectOption(name);
    await expect(page.locator('html')).toHaveAttribute('lang', tag);
  }
});

test('a record is read in its own encoding, and is passed on as a file', async ({ page }) => {
  await page.goto(at('study'));
  await button(page, 'Open').click();
  const record = inGbk('game.sgf', '(;GM[4]SZ[15]CA[gbk];B[hh]C[黑棋先行，白棋防守])');
  await page.getByLabel('Open a file').setInputFiles(record);
  await expect(page.getByLabel('Comment')).toHaveValue('黑棋先行，白棋防守');
  await button(page, 'Save').click();
  await expect(page.getByRole('dialog')).toContainText('There is no link');
  await expect(page.getByRole('dialog').getByRole('textbox')).toHaveCount(0);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a deck gets pictures and is exported, and what needs a server says so', async ({
    page,
  }, testInfo) => {
    await page.goto(at('decks'));
    await expect(link(page, 'as one file')).toHaveCount(0);
    const list = inGbk('animals.csv', 'dog,小狗\ncat,小猫\nhorse,马\nrabbit,兔子\npanda,熊猫');
    await page.getByLabel('Open a file').setInputFiles(list);
    await button(page, 'Add pictures').click();
    const offered = page.locator('.picture-choice img').first();
    await expect.poll(() => offered.evaluate((image) => image.naturalWidth)).toBeGreaterThan(0);
    await button(page, 'Done').click();
    await button(page, 'Share').click();
    await expect(page.getByRole('dialog')).toContainText('There is no link');
    await expect(page.locator('dialog :is(.qr, input[readonly])')).toHaveCount(0);
    const player = await exported(page, /^Web page/, testInfo);
    expect(readFileSync(player, 'utf8')).toContain('熊猫');

    await page.goto(at('decks'));
    await link(page, 'Homework').click();
    await expect(page.getByRole('alert')).toContainText('Homework needs a Pairfive server');
    await audit(page);
    await link(page, 'Back to your decks').click();
    await link(page, 'Class race').click();
    await link(page, 'Open the whiteboard').click();
    await expect(page.getByRole('dialog', { name: 'Deck and teams' })).toBeVisible();
    await page.goto(at('room/BCDFGH'));
    await expect(page.getByRole('alert')).toContainText('Online play needs a Pairfive server');

    await page.goto(at('', player));
    await card(page, 0).tap();
    await expect(card(page, 0)).toHaveAttribute('data-status', 'view');
  });
});

test('the library outlasts the browser and a new name, and a backup takes it to the site', async ({
  playwright,
  launchOptions,
  page: site,
}, testInfo) => {
  const [first, second, profile] = ['pairfive.html', 'pairfive (1).html', 'profile'].map((name) =>
    testInfo.outputPath(name),
  );
  const launch = () => playwright.chromium.launchPersistentContext(profile, launchOptions);
  copyFileSync(FILE, first);
  let browser = await launch();
  const [list, game] = [await browser.newPage(), await browser.newPage()];
  await game.goto(at('gomoku', first));
  await point(game, 'h8').click();
  await list.goto(at('library', first));
  await expect(list.getByText('not inside the file')).toBeVisible();
  await expect(items(list)).toContainText('move 2');
  await point(game, 'i9').click();
  await expect(items(list)).toContainText('move 3');
  await browser.close();

  renameSync(first, second);
  browser = await launch();
  const later = await browser.newPage();
  await later.goto(at('library', second));
  await expect(items(later)).toHaveCount(1);
  const backup = await exported(later, 'Back up', testInfo);
  await browser.close();

  await site.goto('#/library');
  await site.getByLabel('Restore').setInputFiles(backup);
  await items(site).getByRole('link').click();
  await expect(stones(site)).toHaveCount(2);
});

test('the site offers the file, and leads to it from a disk', async ({ page, request }) => {
  await page.goto('#/decks');
  await expect(link(page, 'pairfive.html')).toBeHidden();
  const downloading = page.waitForEvent('download');
  await link(page, 'Download Pairfive as one file').click();
  const download = await downloading;
  expect(download.suggestedFilename()).toBe('pairfive.html');
  expect(readFileSync(await download.path()).equals(readFileSync(FILE))).toBe(true);
  expect((await request.head('pairfive.html')).headers()['content-disposition']).toBe('attachment');
  expect(await (await request.get('sw.js')).text()).not.toContain('pairfive.html');

  await page.goto(at('', join(ROOT, 'dist/web/index.html')));
  await link(page, 'pairfive.html').click();
  await expect(link(page, 'Memory')).toBeVisible();
});

test('it carries the licences of its libraries and its pictures', () => {
  const text = readFileSync(FILE, 'utf8');
  const comment = text.slice(text.lastIndexOf('<!--'));
  for (const name of [
    '## Pairfive',
    '## preact',
    '## jschardet',
    'Fluent Emoji',
    'UNICODE LICENSE',
  ])
    expect(comment).toContain(name);
});
