import { expect } from '@playwright/test';
import { DECKS_BACKUP } from '../support/library.ts';
import { audit, button, card, exported, PHONE, point, stones, test } from './fixtures.ts';

const items = (page) => page.locator('[data-item]');
const restore = (page, file) => page.getByLabel('Restore').setInputFiles(file);

test.use(PHONE);

test('games are continued, deleted, backed up, and opened on another device', async ({
  page,
  browser,
  baseURL,
}, testInfo) => {
  await page.goto('#/memory?size=3x4');
  await card(page, 0).tap();
  await page.goto('#/gomoku?moves=h8i9');
  await point(page, 'a1').click();
  await page.goto('#/');
  await expect(page.getByRole('link', { name: 'Continue' })).toHaveCount(2);
  await page.getByRole('link', { name: 'Library' }).tap();
  await restore(page, { name: 'decks.pairfive', mimeType: '', buffer: Buffer.from(DECKS_BACKUP) });
  await expect(items(page)).toHaveCount(4);

  await button(page, 'Delete').first().dblclick();
  await expect(items(page)).toHaveCount(3);
  await expect(button(page, 'Undo')).toBeInViewport();
  const file = await exported(page, 'Back up', testInfo);
  await audit(page);

  const other = await browser.newPage();
  await other.goto(`${baseURL}#/library`);
  await restore(other, file);
  await expect(other.getByRole('status')).toContainText('4 added, 0 changed, 0 the same.');
  await other.reload();
  await items(other).filter({ hasText: 'Gomoku' }).click();
  await expect(stones(other)).toHaveCount(3);
  await other.close();
});
