import { expect } from '@playwright/test';
import { deckWithSounds } from '../support/sounds.ts';
import { button, card, PHONE, point, test } from './fixtures.ts';

/** Runs first in every page and worker. */
function removeNewApis() {
  for (const [owner, name] of [
    [Array.prototype, 'at'],
    [String.prototype, 'at'],
    [Object, 'hasOwn'],
    [AbortSignal, 'timeout'],
    [self.HTMLDialogElement?.prototype ?? {}, 'showModal'],
    [self.Navigator?.prototype ?? {}, 'storage'],
    ...['BroadcastChannel', 'DecompressionStream', 'structuredClone'].map((each) => [self, each]),
  ])
    delete owner[name];
}

/** Misspells what `pattern` finds in the site's files, so that the browser does not know it. */
function takeAway(context, pattern, files = /\.(js|css)$/) {
  return context.route(files, async (route) => {
    const response = await route.fetch();
    const { pathname } = new URL(response.url());
    const start = pathname.includes('-worker-') ? `(${removeNewApis})();` : '';
    await route.fulfill({
      response,
      body: start + (await response.text()).replace(pattern, '$&x'),
    });
  });
}

test.describe('without what Safari 15.0 lacks', () => {
  test.use(PHONE);
  test.beforeEach(async ({ context }) => {
    await context.addInitScript(removeNewApis);
    await takeAway(context, /\b1(cq[wh]|dvh)|container(?=-type:|:a)|contain(?=:size)|@property/g);
  });

  test.afterEach(({ context }) => context.unrouteAll({ behavior: 'ignoreErrors' }));

  const widthOf = async (locator) => Math.round((await locator.boundingBox()).width);

  test('a room opens, and its board follows the window', async ({ page }) => {
    await page.goto('#/gomoku?online=new');
    await expect(page.getByRole('dialog', { name: 'Invite' })).toBeInViewport({ ratio: 1 });
    await page.keyboard.press('Escape');
    await expect(page.locator('dialog')).toHaveCount(0);
    const board = page.locator('.board');
    expect(await widthOf(board)).toBe(367);
    await page.setViewportSize({ width: 560, height: 320 });
    await expect(board).toBeInViewport({ ratio: 1 });
    expect(await widthOf(board)).toBeGreaterThan(220);
  });

  test('a zipped deck opens and plays, and another tab hears of it', async ({ page, context }) => {
    const tab = await context.newPage();
    for (const each of [tab, page]) await each.goto('#/decks');
    const file = { name: 'a.pairfive', mimeType: '', buffer: Buffer.from(deckWithSounds()) };
    await page.getByLabel('Open a file').setInputFiles(file);
    await button(page, 'Play').tap();
    await card(page, 0).tap();
    await expect(card(page, 0)).toHaveAttribute('data-status', 'view');
    expect(await widthOf(card(page, 0))).toBeGreaterThan(150);
    await expect(tab.getByRole('heading', { name: 'Sounds' })).toBeVisible();
  });

  test('a record is read in its worker', async ({ page }) => {
    await page.goto('#/study');
    await button(page, 'Open').tap();
    const buffer = Buffer.from('(;GM[4]SZ[15]C[caf\xe9];B[hh];W[ig])', 'latin1');
    await page.locator('[type=file]').setInputFiles({ name: 'a.sgf', mimeType: '', buffer });
    await expect(page.locator('.strip')).toContainText('i9');
  });
});

test('an older browser is told so, and any other is not', async ({ page, context }) => {
  await page.goto('#/gomoku');
  await expect(point(page, 'h8')).toBeVisible();
  await expect(page.getByText('too old')).toBeHidden();
  await takeAway(context, /aspect-ratio(?=:1\))/g, /\.css$/);
  await page.reload();
  await expect(page.getByText('This browser is too old')).toBeVisible();
  await expect(page.locator('#too-old img')).toHaveJSProperty('naturalWidth', 288);
  await expect(point(page, 'h8')).toBeHidden();
});
