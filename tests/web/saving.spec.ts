import { expect } from '@playwright/test';
import { BLACK_WINS } from '../support/positions.ts';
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
