import { expect } from '@playwright/test';
import { test } from './fixtures.ts';

const WORDS = { 钢笔: 'pen', 橡皮: 'eraser' };

test('a pasted list is practised by typing, and ends with a game', async ({ phone }) => {
  const { screen } = phone;
  await phone.launch('/pages/decks/decks');
  await screen.locator('textarea').fill('pen 钢笔\neraser 橡皮');
  await phone.button('保存').tap();
  await screen.getByRole('link', { name: '练习' }).tap();
  await screen.getByRole('link', { name: '拼写' }).tap();
  for (const done of [0, 1]) {
    await expect(screen.getByLabel(`共 2 题，已做 ${done} 题`)).toBeVisible();
    const meaning = await screen.locator('.asked').innerText();
    await screen.locator('input').fill(WORDS[meaning.trim()]);
    await phone.button('检查').tap();
  }
  await expect(screen.locator('.score')).toContainText('100');
  await phone.button('用这些词玩翻牌').tap();
  await expect(screen.locator('.card')).toHaveCount(4);
});

test('a built-in deck is matched by its pictures', async ({ phone }) => {
  await phone.launch('/pages/practice/practice?deck=fruit&mode=match');
  const [pictures, words] = [0, 1].map((column) =>
    phone.screen.locator('.tile-column').nth(column),
  );
  await expect(pictures.locator('img').first()).toHaveAttribute('src', /pictures\/fruit\//);
  const name = await pictures.getByRole('button').first().getAttribute('aria-label');
  for (const column of [pictures, words])
    await column.getByRole('button', { name, exact: true }).tap();
  await expect(phone.screen.locator('.tile.matched')).toHaveCount(2);
});
