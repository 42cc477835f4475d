import { AxeBuilder } from '@axe-core/playwright';
import { test as base, expect } from '@playwright/test';
import { startServer } from '../support/command.ts';

export const PHONE = { viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true };
/** Animations are off unless a test asks for them, because they are painted in software. */
export const MOTION = { reducedMotion: 'no-preference' };

/** Every test runs against the built server, and fails on an error or a request to elsewhere. */
export const test = base.extend({
  reducedMotion: 'reduce',
  server: [
    async ({ browserName: _ }, use) => {
      const server = await startServer();
      await use(server);
      server.stop();
    },
    { scope: 'worker' },
  ],
  baseURL: ({ server }, use) => use(server.url),
  context: async ({ context }, use) => {
    const faults = [];
    context.on('weberror', (error) => faults.push(error.error().message));
    context.on('console', (message) => {
      if (message.text().includes('Content Security Policy')) faults.push(message.text());
    });
    context.on('request', (request) => {
      const isOwn = /^(data:|blob:|file:|http:\/\/(127\.0\.0\.1|classroom\.test):)/.test(
        request.url(),
      );
      if (!isOwn) faults.push(request.url());
    });
    await use(context);
    expect(faults).toEqual([]);
  },
});

export const button = (page, name) => page.getByRole('button', { name, exact: true });
export const point = (page, name) => page.locator(`[data-point="${name}"]`);
export const card = (page, index) => page.locator(`[data-card="${index}"]`);
export const stones = (page) => page.locator('[data-stone]');
export const cardsIn = (page, status) => page.locator(`[data-card][data-status="${status}"]`);

/** Waits two frames, by when whatever the page has put off until after a paint has happened. */
export function nextFrames(page) {
  return page.evaluate(async () => {
    for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
    await new Promise((resolve) => setTimeout(resolve));
  });
}

/** The places of each pair, read from the saved deal. */
export async function pairsOn(page) {
  await card(page, 0).waitFor();
  const saved = await page.evaluate(async () => {
    const { id, board } = JSON.parse(localStorage.getItem('pairfive.memory.open')).data;
    const journal = JSON.parse(localStorage.getItem('pairfive.journal')) ?? [];
    const noted = board ?? journal.find((item) => item.id === id)?.data;
    if (noted) return noted;
    const result = (request) =>
      new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
    const database = await result(indexedDB.open('pairfive'));
    const { data } = await result(database.transaction('decks').objectStore('decks').get(id));
    database.close();
    return data;
  });
  const pairs = saved.record.setup.cards.map(({ pair }) => pair);
  return [...new Set(pairs)].map((pair) => [pairs.indexOf(pair), pairs.lastIndexOf(pair)]);
}

/** Opens Options, sets fields by label (a tick, typed text or `{ label }` of a list), and submits. */
export async function startWith(page, fields) {
  await button(page, 'Options').click();
  const form = page.getByRole('dialog', { name: 'Options' });
  for (const [label, value] of Object.entries(fields)) {
    const field = form.getByLabel(label, { exact: true });
    if (value === true) await field.check();
    else if (typeof value === 'string') await field.fill(value);
    else await field.selectOption(value);
  }
  await button(form, 'New game').click();
}

export async function exported(page, name, testInfo) {
  const downloading = page.waitForEvent('download');
  await page.getByRole('button', { name }).click();
  const download = await downloading;
  const path = testInfo.outputPath(download.suggestedFilename());
  await download.saveAs(path);
  return path;
}

export async function audit(page) {
  // Axe is large, so a page that has it already is sent an empty script instead.
  const axeSource = (await page.evaluate(() => 'axe' in window)) ? ';' : undefined;
  // No page has a frame, so axe needs no second tab. It runs every rule, but describes only faults.
  const axe = new AxeBuilder({ page, axeSource })
    .setLegacyMode()
    .options({ resultTypes: ['violations'] });
  const { violations } = await axe.analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
}
