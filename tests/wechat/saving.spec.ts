import { expect } from '@playwright/test';
import { DECK, STORAGE } from '../support/version-1.ts';
import { test } from './fixtures.ts';

test('what the release stored moves to the collection', async ({ phone, page }) => {
  const record = { ...DECK, deck: { ...DECK.deck, pairs: DECK.deck.pairs.slice(0, 2) } };
  const entries = Object.entries({ ...STORAGE, [`pairfive.deck.${DECK.id}`]: record });
  await phone.launch();
  await page.evaluate((all) => all.map(([key, value]) => wx.setStorageSync(key, value)), entries);
  await phone.launch('/pages/study/study');
  await expect(phone.stones).toHaveCount(1);
  const keys = () => page.evaluate(() => wx.getStorageInfoSync().keys);
  await expect.poll(keys).not.toContain('pairfive.study');
  expect(await keys()).not.toContain(`pairfive.deck.${DECK.id}`);
  await phone.launch('/pages/decks/decks');
  await expect(phone.screen.getByText('dog · cat')).toBeVisible();
});
