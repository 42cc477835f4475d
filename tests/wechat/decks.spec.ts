import { expect } from '@playwright/test';
import { test } from './fixtures.ts';

const DECKS = '/pages/decks/decks';
const paste = (phone, text) => phone.screen.locator('textarea').fill(text);

test('a pasted list is played to its end, kept, and shared as a card', async ({ phone, page }) => {
  await phone.launch();
  await phone.screen.getByRole('link', { name: '自制牌组' }).tap();
  await paste(phone, '1. 苹果 apple\n2. 香蕉 <b>banana</b>\n3. 葡萄 grape\n西瓜');
  await expect(phone.screen.getByRole('status')).toHaveText('3 对');
  await expect(phone.screen.locator('.warning')).toContainText('西瓜');
  await phone.button('开始玩').tap();
  await expect(phone.screen.locator('.card')).toHaveCount(6);
  for (const index of (await phone.pairs()).flat()) await phone.card(index).tap();
  await expect(phone.screen.getByRole('dialog')).toContainText(/香蕉\s+– <b>banana<\/b>/);

  await phone.launch(DECKS);
  await phone.button('分享').tap();
  const path = await phone.sharedPath();
  await page.evaluate(() => wx.clearStorageSync());
  await phone.launch(path);
  await expect(phone.screen.locator('.card')).toHaveCount(6);
  await phone.launch(path.slice(0, -9));
  await expect(phone.notice).toContainText('链接');
  await expect(phone.screen.locator('.summary').last()).toHaveText('3 对 · 苹果 · 香蕉 · 葡萄');
});

test('a pasted list and its columns outlast the program, and a deleted deck comes back', async ({
  phone,
}) => {
  await phone.launch(DECKS);
  await paste(phone, 'dog,Hund,狗\ncat,Katze,猫');
  await phone.pick('第一张牌', '3 · 狗');
  await phone.launch(DECKS);
  await expect(phone.screen.locator('textarea')).toHaveValue('dog,Hund,狗\ncat,Katze,猫');
  await phone.button('保存').tap();
  await expect(phone.screen.locator('textarea')).toHaveValue('');
  await phone.button('删除').tap();
  await phone.button('撤销').tap();
  await phone.launch(DECKS);
  await expect(phone.screen.locator('.summary').last()).toHaveText('2 对 · 狗 · 猫');
});

test('a deck too long for a card says so', async ({ phone }) => {
  await phone.launch(DECKS);
  await paste(phone, Array.from({ length: 500 }, (_, n) => `word ${n},${n ** 3}`).join('\n'));
  await phone.button('保存').tap();
  await phone.button('分享').tap();
  await expect(phone.notice).toContainText('放不进分享卡片');
});

test('a game with the user’s deck is forwarded as that deck', async ({ phone, page }) => {
  await phone.launch(DECKS);
  await paste(phone, 'dog,Hund\ncat,Katze');
  await phone.button('开始玩').tap();
  await expect(phone.screen.locator('.card')).toHaveCount(4);
  await phone.launch('/pages/memory/memory');
  await page.getByRole('button', { name: 'Forward' }).tap();
  expect(await phone.sharedPath()).toContain(`${DECKS}?play=`);
});
