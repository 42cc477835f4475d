import { expect } from '@playwright/test';
import { BLACK_WINS } from '../support/positions.ts';
import { DECK, STORAGE } from '../support/version-1.ts';
import { button, card, cardsIn, pairsOn, point, stones, test } from './fixtures.ts';

test('a reload or a new tab resumes, and does not start the link’s game again', async ({
  page,
  context,
}) => {
  await page.goto('#/memory?size=2x3');
  for (const index of (await pairsOn(page))[0]) await card(page, index).click();
  await page.reload();
  await expect(cardsIn(page, 'show')).toHaveCount(2);
  await page.goto('#/gomoku?moves=h8');
  await point(page, 'i9').click();
  await page.reload();
  await expect(stones(page)).toHaveCount(2);
  await page.close();
  const later = await context.newPage();
  await later.goto('#/gomoku');
  await expect(stones(later)).toHaveCount(2);
});

test('a finished game survives a reload, but coming back to it starts a new one', async ({
  page,
}) => {
  await page.goto(`#/gomoku?moves=${BLACK_WINS}`);
  await expect(stones(page)).toHaveCount(9);
  await page.reload();
  await expect(page.getByRole('dialog')).toContainText('Black wins');
  await page.getByRole('link', { name: 'Home' }).click();
  await page.getByRole('link', { name: 'Gomoku' }).click();
  await expect(page.getByRole('status')).toHaveText('Black to move');
});

test('two tabs show the same game, and say so', async ({ page, context }) => {
  await page.goto('#/gomoku?moves=h8');
  await expect(stones(page)).toHaveCount(1);
  const other = await context.newPage();
  await other.goto('#/gomoku');
  await point(other, 'i9').click();
  await expect(page.getByRole('alert')).toContainText('another tab');
  await point(page, 'j10').click();
  await expect(stones(other)).toHaveCount(3);
});

test('each tab, and each step back, has its own game', async ({ page, context }) => {
  await page.goto('#/gomoku?moves=h8');
  await expect(stones(page)).toHaveCount(1);
  await page.goto('#/gomoku?moves=a1b2');
  await expect(stones(page)).toHaveCount(2);
  const other = await context.newPage();
  await other.goto('#/gomoku?moves=a1b2c3');
  await expect(stones(other)).toHaveCount(3);
  await page.reload();
  await expect(stones(page)).toHaveCount(2);
  await page.goBack();
  await expect(stones(page)).toHaveCount(1);
});

test('what the release stored is in the library, with its photos', async ({ page }) => {
  await page.goto('config.json');
  await page.evaluate(
    async ({ entries, record }) => {
      for (const [key, text] of entries) localStorage.setItem(key, text);
      const bytes = new Uint8Array(await (await fetch('icon-192.png')).arrayBuffer());
      const request = indexedDB.open('pairfive', 1);
      request.onupgradeneeded = () => {
        const name = record.deck.pairs[2].a.picture;
        request.result.createObjectStore('decks').put(record, record.id);
        request.result.createObjectStore('files').put({ bytes, addedAt: 0 }, name);
      };
      await new Promise((resolve) => request.addEventListener('success', resolve));
      request.result.close();
    },
    { entries: Object.entries(STORAGE), record: DECK },
  );
  await page.goto('./#/library');
  await expect(page.locator('[data-item]')).toHaveCount(7);
  await expect.poll(() => page.evaluate(() => localStorage.getItem('pairfive.study'))).toBeNull();
  await page.goto(`./#/decks?edit=${DECK.id}`);
  await page.reload();
  await expect(page.locator('img[src^="data:image/png"]').first()).toBeVisible();
});

test('a mangled link is quoted as text, and the game stays', async ({ page }) => {
  await page.goto('#/gomoku?moves=h8');
  await expect(stones(page)).toHaveCount(1);
  await page.goto('#/gomoku?moves=h8<b>i9</b>');
  await expect(page.getByRole('alert')).toContainText('move 2, "<b>i9</b>", is not a point');
  await button(page, 'Dismiss').click();
  await expect(page.getByRole('alert')).toHaveCount(0);
  await expect(stones(page)).toHaveCount(1);
});

const TROUBLES = {
  storageBlocked: () =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Denied', 'SecurityError');
      },
    }),
  storageFull: () => {
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem(`${size}`, 'x'.repeat(size));
      } catch {}
    }
  },
  saveDamaged: () => localStorage.setItem('pairfive.gomoku', '{"version":1,"da'),
  saveNewer: () => localStorage.setItem('pairfive.gomoku', '{"version":99}'),
};

for (const [code, cause] of Object.entries(TROUBLES)) {
  test(`${code}: a message, and the game goes on even after a visit home`, async ({ page }) => {
    await page.addInitScript(cause);
    await page.goto('#/gomoku');
    await point(page, 'h8').click();
    await expect(page.getByRole('alert')).toHaveAttribute('data-error', code);
    await page.getByRole('link', { name: 'Home' }).click();
    await page.getByRole('link', { name: 'Gomoku' }).click();
    await point(page, 'i9').click();
    await expect(stones(page)).toHaveCount(2);
  });
}
