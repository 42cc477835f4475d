import { test as base, expect } from '@playwright/test';
import { startPreview } from '../../scripts/wechat/server.ts';
import { tourOf } from '../support/tour.ts';

export const GOMOKU = '/pages/gomoku/gomoku';
export const MEMORY = '/pages/memory/memory';

/** Every test runs the built files on a Chinese phone, and fails on an error or a warning. */
export const test = base.extend({
  viewport: { width: 375, height: 667 },
  hasTouch: true,
  locale: 'zh-CN',
  preview: [
    async ({ browserName: _ }, use) => {
      const preview = await startPreview('dist/wechat');
      await use(preview);
      preview.stop();
    },
    { scope: 'worker' },
  ],
  faults: async ({ page }, use) => {
    const faults = [];
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('console', (message) => {
      if (['warning', 'error'].includes(message.type())) faults.push(message.text());
    });
    await use(faults);
    expect(faults).toEqual([]);
  },
  phone: ({ page, preview, faults: _ }, use) => use(phoneIn(page, preview.url)),
});

/** The game that a page has open, as it is saved. */
export const savedOn = (page, name) =>
  page.evaluate((key) => {
    const { id, board } = JSON.parse(wx.getStorageSync(key)).data;
    const noted = JSON.parse(wx.getStorageSync('pairfive.journal') || '[]');
    const item = noted.find((each) => each.id === id) ?? wx.getStorageSync(`pairfive.item.${id}`);
    return board ?? item.data;
  }, `pairfive.${name}.open`);

export function phoneIn(page, url) {
  const screen = page.frameLocator('iframe');
  const button = (name) => screen.getByRole('button', { name, exact: true });
  const point = (name) => screen.locator(`[aria-label^="${name},"]`);
  const card = (index) => screen.locator(`.card-${index}`);
  return {
    screen,
    button,
    point,
    card,
    saved: (name) => savedOn(page, name),
    stones: screen.locator('.point.black, .point.white'),
    notice: screen.getByRole('alert'),
    modal: page.getByRole('dialog'),
    /** Starts the program afresh, as after the system has destroyed it. */
    async launch(path = '/pages/home/home') {
      await page.goto(`${url}?path=${encodeURIComponent(path)}`);
      await screen.locator('.screen').waitFor();
    },
    async startTour() {
      const go = (name, query = '') =>
        page.evaluate((path) => pages.relaunch(path), `/pages/${name}/${name}?${query}`);
      const tour = await tourOf(page, screen, go);
      await this.launch();
      return tour;
    },
    /** Makes a `wx` call fail from now on, or with no `failure`, work again. */
    fail: (name, failure) =>
      page.evaluate((given) => Object.assign(failures, given), { [name]: failure }),
    async place(moves) {
      for (const move of moves.match(/[a-z]\d+/g)) {
        await point(move).tap();
        await point(move).tap();
      }
    },
    /** The places of each pair, read from the saved deal. */
    async pairs() {
      const { cards } = (await savedOn(page, 'memory')).record.setup;
      const pairs = cards.map(({ pair }) => pair);
      return [...new Set(pairs)].map((pair) => [pairs.indexOf(pair), pairs.lastIndexOf(pair)]);
    },
    chip: (name) => screen.getByRole('radio', { name }).tap(),
    pick: (name, label) => screen.getByLabel(name).locator('select').selectOption({ label }),
    /** The path of the share card that is on offer. */
    async sharedPath() {
      const path = await page.getByRole('dialog').locator('p').textContent();
      await page.getByRole('button', { name: 'Cancel' }).tap();
      return path;
    },
  };
}
