import { expect } from '@playwright/test';
import { MEMORY, test } from './fixtures.ts';

const labels = (phone) =>
  phone.screen.locator('.card').evaluateAll((cards) => cards.map((card) => card.ariaLabel));

test('Fruit Matcher to its score, with one mistake, and again', async ({ phone }) => {
  await phone.launch();
  await phone.screen.getByRole('link', { name: '记忆翻牌' }).tap();
  await expect(phone.screen.locator('.card')).toHaveCount(12);
  await phone.button('选项').tap();
  await phone.chip('简单');
  await phone.button('开始新局').tap();
  const [[a, A], [b, B], [c, C]] = await phone.pairs();
  await expect(phone.card(a)).toHaveAccessibleName('第 1 行第 1 列, 未翻开');
  for (const index of [a, b, A, c]) await phone.card(index).tap();
  await expect(phone.card(c).locator('img')).not.toHaveJSProperty('naturalWidth', 0);
  await expect(phone.screen.locator('.card.hide')).toHaveCount(6);
  for (const index of [a, A, b, B, c, C]) await phone.card(index).tap();
  await expect(phone.screen.getByRole('dialog')).toContainText('得分：80 / 100');
  await phone.button('再来一局').tap();
  await expect(phone.screen.locator('.card.hide')).toHaveCount(6);
});

test('the four difficulties and a typed size, good or bad', async ({ phone }) => {
  await phone.launch(MEMORY);
  for (const [name, cards] of Object.entries({ 简单: 6, 中等: 12, 困难: 20, 下次不敢了: 30 })) {
    await phone.button('选项').tap();
    await phone.chip(name);
    await phone.button('开始新局').tap();
    await expect(phone.screen.locator('.card')).toHaveCount(cards);
  }
  await phone.button('选项').tap();
  const columns = phone.screen.getByLabel('列数').locator('input');
  await columns.fill('3');
  await phone.button('开始新局').tap();
  await expect(phone.notice).toHaveText('行数和列数中至少要有一个是偶数。');
  await columns.fill('2');
  await phone.button('开始新局').tap();
  await expect(phone.screen.locator('.card')).toHaveCount(10);
});

test('Memorize against the computer, with another deck, to the end', async ({ phone }) => {
  await phone.launch(MEMORY);
  await phone.button('选项').tap();
  await phone.chip('方块记忆');
  await phone.screen.getByLabel('对数').locator('input').fill('2');
  await phone.chip(/^2$/);
  await phone.pick('玩家 2', '电脑：过目不忘');
  await phone.pick('牌组', '看图识词');
  await phone.button('开始新局').tap();
  for (const [index] of await phone.pairs()) await phone.card(index).tap();
  await expect(phone.screen.locator('.to-move')).toContainText('电脑');
  await expect(phone.screen.getByRole('dialog', { name: '电脑赢了' })).toBeVisible();
});

test('the computer waits while the program is in the background', async ({ phone, page }) => {
  await page.clock.install();
  const game = 'deal=0.2.0.2&flips=0.1&preset=memorize&deck=letters&columns=2&ids=1.26';
  await phone.launch(`${MEMORY}?${game}&players=person.perfect&effect=slide&reveal=500&v=1`);
  await phone.screen.locator('.seat-1').waitFor();
  const flips = async () => (await phone.saved('memory')).record.played;
  await page.evaluate(() => pages.top.onHide());
  const before = await flips();
  await page.clock.runFor(10_000);
  expect(await flips()).toBe(before);
  await page.evaluate(() => pages.top.onShow());
  await page.clock.runFor(10_000);
  expect(await flips()).toBe(6);
});

test('a relaunch and a share card each bring back the same cards', async ({ phone, page }) => {
  await phone.launch(`${MEMORY}?couples=5`);
  const [[a, A], [b]] = await phone.pairs();
  for (const index of [a, A, b]) await phone.card(index).tap();
  const [seen, pairs] = [await labels(phone), await phone.pairs()];
  await phone.launch(MEMORY);
  expect(await labels(phone)).toEqual(seen);

  await page.getByRole('button', { name: 'Forward' }).tap();
  const path = await phone.sharedPath();
  await page.evaluate(() => wx.clearStorageSync());
  await phone.launch(path);
  await expect.poll(() => labels(phone)).toEqual(seen);
  expect(await phone.pairs()).toEqual(pairs);

  await phone.launch(path.slice(0, -20));
  await expect(phone.notice).toContainText('无法打开这个链接');
  expect(await labels(phone)).toEqual(seen);
});

test('gentle mode is played by pictures alone, and ends with balloons', async ({ phone }) => {
  await phone.launch(`${MEMORY}?gentle=2`);
  await phone.button('动物').tap();
  await expect(phone.screen.locator('.subtitle')).toContainText('动物');
  await phone.button('看好了').tap();
  for (const index of (await phone.pairs()).flat()) await phone.card(index).tap();
  await expect(phone.screen.getByRole('dialog').locator('.balloon img')).toHaveCount(2);
  await phone.button('再来一局').tap();
  await expect(phone.screen.locator('.card.view')).toHaveCount(6);
});
