import { expect } from '@playwright/test';
import { BLACK_WINS, DOUBLE_THREE_AT_H8 } from '../support/positions.ts';
import { GOMOKU, test } from './fixtures.ts';

test('from the first screen to a win, back through it, and another round', async ({
  phone,
  page,
}) => {
  await phone.launch();
  await phone.screen.getByRole('link', { name: '五子棋' }).tap();
  await expect(phone.screen.locator('.point')).toHaveCount(225);
  await phone.place(BLACK_WINS);
  await expect(phone.modal).toContainText('黑方获胜');
  await phone.modal.getByRole('button', { name: '查看棋盘' }).tap();
  await expect(phone.screen.locator('.point.lit')).toHaveCount(5);
  await phone.place('a1');
  await expect(phone.stones).toHaveCount(9);
  expect(await page.evaluate(() => traffic.vibrations)).toEqual(Array(9).fill('light'));

  for (let move = 0; move < 9; move++) await phone.button('悔棋').tap();
  await expect(phone.stones).toHaveCount(0);
  await expect(phone.button('悔棋')).toBeDisabled();
  for (let move = 0; move < 9; move++) await phone.button('恢复').tap();
  await phone.modal.getByRole('button', { name: '再来一局' }).tap();
  await expect(phone.stones).toHaveCount(0);
  await expect(phone.screen.getByRole('heading')).toHaveText('轮到黑方');
});

test('the first tap aims, the second places, and a taken point is ignored', async ({ phone }) => {
  await phone.launch(GOMOKU);
  for (const name of ['h8', 'i8', 'i8', 'i8', 'i8']) await phone.point(name).tap();
  await expect(phone.stones).toHaveCount(1);
  await expect(phone.point('i8')).toHaveAccessibleName('i8, 黑方, 最后一手');
  await expect(phone.screen.getByRole('status')).toHaveText('黑方下在 i8。 轮到白方');
});

test('a forbidden point is marked, refused and explained', async ({ phone }) => {
  await phone.launch(`${GOMOKU}?rule=renju&moves=${DOUBLE_THREE_AT_H8}`);
  await expect(phone.screen.locator('.forbidden')).toHaveAccessibleName('h8, 禁手');
  await phone.place('h8');
  await expect(phone.stones).toHaveCount(8);
  await expect(phone.screen.locator('.hint')).toHaveText('h8 是黑方的禁手：形成三三。');
  await expect(phone.screen.locator('.stroke.foul')).toHaveCount(2);
});

test('the options choose the rule, the size and the marks', async ({ phone }) => {
  await phone.launch(GOMOKU);
  await phone.button('选项').tap();
  await phone.screen.getByRole('checkbox', { name: '手数' }).tap();
  await phone.chip('标准');
  await phone.pick('棋盘大小', '9×9');
  await phone.button('开始新局').tap();
  await expect(phone.screen.locator('.subtitle')).toHaveText('标准 · 9×9');
  await phone.place('a5a1b5c1c5e1e5g1f5i1d5');
  await expect(phone.point('d5')).toHaveText('11');
  await expect(phone.screen.locator('.hint')).toContainText('长连不算胜');
});

test('a restart clears the board, and can be taken back', async ({ phone }) => {
  await phone.launch(`${GOMOKU}?moves=h8i9`);
  await phone.button('重新开始').tap();
  await expect(phone.stones).toHaveCount(0);
  await phone.button('回到上一局').tap();
  await expect(phone.stones).toHaveCount(2);
});

test('a share card opens the same position', async ({ phone, page }) => {
  await phone.launch(`${GOMOKU}?rule=renju`);
  await phone.place('h8i9j10');
  await phone.button('停一手').tap();
  await phone.button('分享').tap();
  const path = await phone.sharedPath();
  expect(path).toBe(`${GOMOKU}?rule=renju&size=15&moves=h8i9j10--`);
  await page.evaluate(() => wx.clearStorageSync());
  await phone.launch(path);
  await expect(phone.stones).toHaveCount(3);
  await expect(phone.screen.locator('.hint')).toHaveText('白方停一手。');
});

for (const [query, message] of [
  ['moves=h8h8', '第 2 手“h8”落在已有棋子的位置'],
  [`moves=h8${encodeURIComponent('天元')}`, '天元'],
  ['moves=h8%E5%A', '不是 h8 这样的坐标'],
  ['size=99', '棋盘大小须是 9 到 20 的整数'],
]) {
  test(`the mangled path ?${query} gets a message, and the game stays`, async ({ phone }) => {
    await phone.launch(`${GOMOKU}?moves=a1`);
    await phone.launch(`${GOMOKU}?${query}`);
    await expect(phone.notice).toContainText(message);
    await phone.place('b2');
    await expect(phone.stones).toHaveCount(2);
  });
}

test('the computer moves from its worker, also when the system kills that', async ({
  phone,
  page,
}) => {
  await phone.launch(`${GOMOKU}?computer=white&level=6&moves=h8i9`);
  await phone.place('j9');
  expect(await page.evaluate(() => workers.kill())).toBe(true);
  await expect(phone.stones).toHaveCount(4);
  await phone.button('悔棋').tap();
  await expect(phone.stones).toHaveCount(2);
  await phone.button('提示').tap();
  await phone.screen.locator('.aimed').tap();
  await phone.button('立即落子').tap();
  await expect(phone.stones).toHaveCount(4);
});
