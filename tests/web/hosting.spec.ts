import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { getMimeType } from 'hono/utils/mime';
import { ROOT } from '../support/command.ts';
import { test as base, button, card, cardsIn, point, startWith, stones } from './fixtures.ts';

/** A plain static host with the site under a sub-path. Set `config` to change its config.json. */
const test = base.extend({
  host: async ({ browserName: _ }, use) => {
    const server = createServer(async ({ url }, response) => {
      const name = /^\/school\/games\/([^?]*)/.exec(url)?.[1].replace(/^$/, 'index.html');
      const file = name && (await readFile(join(ROOT, 'dist/web', name)).catch(() => null));
      const body = name === 'config.json' ? host.config : file;
      if (!body) return response.writeHead(404).end();
      response.writeHead(200, { 'content-type': getMimeType(name) }).end(body);
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    const stop = () => server.close().closeAllConnections();
    const host = { url: `http://127.0.0.1:${server.address().port}/school/games/`, stop };
    await use(host);
    stop();
  },
});

test.describe('with a service worker', () => {
  test.use({ serviceWorkers: 'allow' });

  test('after one visit everything works offline, the configuration too', async ({
    page,
    host,
  }) => {
    host.config = '{"title": "<i>Class 3b</i>", "memory": {"couples": 4}}';
    await page.goto(host.url);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    host.stop();
    await page.goto(`${host.url}?from=chat`);
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('<i>Class 3b</i>');
    await page.getByRole('link', { name: 'Memory' }).click();
    await expect(cardsIn(page, 'hide')).toHaveCount(8);
    await startWith(page, { Deck: { label: 'Flags' } });
    await card(page, 0).click();
    await expect(card(page, 0).locator('img')).not.toHaveJSProperty('naturalWidth', 0);
    await page.goto(`${host.url}#/gomoku?computer=white`);
    await point(page, 'h8').click();
    await expect(stones(page)).toHaveCount(2);
  });

  test('the app has what installing needs, under the server’s policy', async ({
    page,
    context,
  }) => {
    await page.goto('');
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    const browser = await context.newCDPSession(page);
    const { errors, data, url } = await browser.send('Page.getAppManifest');
    const manifest = JSON.parse(data);
    expect([errors, manifest.display, manifest.start_url]).toEqual([[], 'standalone', './']);
    expect(manifest.icons.map(({ sizes }) => sizes)).toEqual(
      expect.arrayContaining(['192x192', '512x512']),
    );
    for (const { src } of manifest.icons)
      await expect(await page.request.get(`${new URL(src, url)}`)).toBeOK();
  });

  test('plain HTTP on a LAN can play and share', async ({ page, server }) => {
    await page.clock.install();
    await page.goto(`${server.url.replace('127.0.0.1', 'classroom.test')}#/gomoku`);
    expect(await page.evaluate(() => isSecureContext)).toBe(false);
    await point(page, 'h8').click();
    await page.clock.runFor(5000);
    await button(page, 'Share').click();
    await expect(page.getByLabel('Copy this link')).toHaveValue(/classroom\.test.*moves=h8$/);
  });
});

test('a bad config.json is named, and the games go on without it', async ({ page, host }) => {
  host.config = '{"memory": {"couples": 4, "id": {"min": 9, "max": 3}}}';
  await page.goto(`${host.url}#/memory`);
  await expect(page.getByRole('alert')).toContainText('"memory.id.min" must be');
  await expect(cardsIn(page, 'hide')).toHaveCount(12);
});

test('a new config.json reaches an untouched board, even one that it comes late to', async ({
  page,
  host,
}) => {
  host.config = '{"memory": {"couples": 4}}';
  await page.goto(`${host.url}#/memory`);
  await expect(cardsIn(page, 'hide')).toHaveCount(8);
  host.config = '{"memory": {"couples": 5}}';
  await page.reload();
  await expect(cardsIn(page, 'hide')).toHaveCount(10);

  host.config = '{"memory": {"couples": 7}}';
  const request = new Promise((resolve) => page.route('**/config.json', resolve));
  await page.reload();
  await expect(cardsIn(page, 'hide')).toHaveCount(10);
  await (await request).continue();
  await expect(cardsIn(page, 'hide')).toHaveCount(14);
});

test('a missing config.json is no error', async ({ page, host }) => {
  await page.goto(`${host.url}#/memory`);
  await expect(cardsIn(page, 'hide')).toHaveCount(12);
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('a game loads only when chosen, and says so if it cannot', async ({ page, host }) => {
  await page.goto(host.url);
  await expect(page.getByRole('link', { name: 'Gomoku' })).toBeVisible();
  await page.route('**/assets/*', (route) => route.abort());
  await page.getByRole('link', { name: 'Gomoku' }).click();
  await expect(page.getByRole('alert')).toContainText('could not be loaded');
  await page.unrouteAll();
  await button(page, 'Try again').click();
  await expect(point(page, 'h8')).toBeVisible();
});

test('a link that is followed while the first page is still loading is the one that opens', async ({
  page,
}) => {
  // The decks page waits for its database, and the address changes just then.
  await page.addInitScript(() => {
    const open = indexedDB.open.bind(indexedDB);
    indexedDB.open = (...args) => {
      location.hash = '#/gomoku?moves=h8';
      return open(...args);
    };
  });
  await page.goto('#/decks');
  await expect(stones(page)).toHaveCount(1);
});

test('on a static host, online play says what it needs and local play is untouched', async ({
  page,
  host,
}) => {
  for (const route of ['#/gomoku?online=new', '#/room/bcdfgh']) {
    await page.goto(host.url + route);
    await expect(page.getByRole('alert')).toContainText('needs a Pairfive server');
  }
  await page.goto(`${host.url}#/gomoku`);
  await point(page, 'h8').click();
  await expect(stones(page)).toHaveCount(1);
  await expect(page.getByRole('alert')).toBeHidden();
});
