import { expect } from '@playwright/test';
import { GOMOKU, test } from './fixtures.ts';

test('a game is renamed, deleted, restored and opened from the library', async ({
  phone,
  page,
}) => {
  const link = (name) => phone.screen.getByRole('link', { name });
  await phone.launch(`${GOMOKU}?moves=h8i9`);
  await phone.place('j10');
  await phone.launch();
  await expect(link('继续')).toBeVisible();
  await link('资料库').tap();
  await phone.button('重命名').tap();
  await phone.screen.getByLabel('名称').locator('input').fill('决赛');
  await phone.button('保存').tap();
  await phone.button('删除').tap();
  await expect(link('决赛')).toHaveCount(0);
  await link('回收站').tap();
  await phone.button('还原').tap();
  await link('资料库').tap();
  // A tap within 50 ms of the last touch is taken for that touch's echo.
  await page.waitForTimeout(100);
  await link('决赛').tap();
  await expect(phone.stones).toHaveCount(3);
});
