import { expect } from '@playwright/test';
import { test } from './fixtures.ts';

test('two people play to the end, with 悔棋, 重新开始 and 再来一局', async ({ game, page }) => {
  await game.launch();
  await game.tap('五子棋');
  await game.sees('轮到黑方');
  const board = await game.board();
  await game.place('h8a1');
  await game.tap('悔棋');
  await game.sees('轮到白方');
  await game.tap('重新开始');
  await expect.poll(game.stones).toBe(0);
  await game.tap('回到上一局');
  await game.place('a1i8a2j8a3k8a4l8');
  await game.sees('黑方获胜');
  expect([await game.stones(), await game.board()]).toEqual([9, board]);
  expect(await page.evaluate(() => heard.notes)).toBeGreaterThan(9);
  await game.tap('再来一局');
  await expect.poll(game.stones).toBe(0);
});

test('the computer replies, even after the system has killed its worker', async ({
  game,
  page,
}) => {
  await game.launch();
  await game.tap('人机对战');
  await game.sees('轮到你');
  await game.place('h8');
  await expect.poll(game.stones).toBe(2);
  expect(await page.evaluate(() => workers.kill())).toBe(true);
  await game.sees('轮到你');
  await game.place('a1');
  await expect.poll(game.stones).toBe(4);
  await game.sees('轮到你');
  await game.tap('认输');
  await game.sees(/你输了.*0 胜 1 负/);
});

test('options choose Renju on another board, and a foul is explained', async ({ game }) => {
  await game.launch('page=gomoku');
  await game.tap('选项');
  await game.tap('连珠');
  await game.tap('15×15');
  await game.tap('13×13');
  await game.tap('开始新局');
  await game.sees('连珠 · 13×13');
  await game.place('f8g9g8i7h9f7h10j10h8');
  await game.sees('h8 是黑方的禁手');
  expect(await game.stones()).toBe(8);
});

test('an opening rule asks its question under the board', async ({ game }) => {
  await game.launch('page=gomoku&opening=swap2');
  await game.place('h8h9i9');
  await game.tap('再下两子');
  await game.place('a1a2');
  await expect.poll(game.stones).toBe(5);
});

test('a share card carries the position, and coming back never rewinds it', async ({
  game,
  page,
}) => {
  await game.launch('page=gomoku&moves=h8');
  await game.place('i9');
  await game.tap('分享');
  expect(await game.card()).toEqual({
    title: '五子棋：来看看这一局',
    query: 'page=gomoku&rule=freestyle&size=15&moves=h8i9',
    size: [750, 600],
  });
  // Closing the card has shown the game again, with the query that launched it.
  expect(await game.stones()).toBe(2);
  await page.evaluate(() => show('page=gomoku&moves=a1b2c3'));
  await expect.poll(game.stones).toBe(3);
  await game.tap('回到上一局');
  await expect.poll(game.stones).toBe(2);
});

test('a game outlasts the program, and the first screen offers it', async ({ game }) => {
  await game.launch('page=gomoku');
  await game.place('h8i9j10');
  await game.launch('page=gomoku&computer=white');
  await game.back();
  await game.tap('继续');
  await game.sees('轮到白方');
  expect(await game.stones()).toBe(3);
});

test('the library has a game that share cards have replaced, until it is deleted', async ({
  game,
}) => {
  await game.launch('page=gomoku');
  await game.place('h8i9j10');
  for (const moves of ['a1', 'a1b2c3d4']) await game.launch(`page=gomoku&moves=${moves}`);
  await game.back();
  await game.tap('资料库');
  await game.tap(/第 4 手/);
  await expect.poll(game.stones).toBe(3);
  await game.launch('page=library');
  await game.tapAt({ x: 343, y: (await game.spotOf(/第 4 手/)).y });
  await game.tap('回收站（1）');
  await game.tap('清空回收站');
  await game.tap('彻底删除');
  await game.sees('回收站是空的');
  await game.launch('page=library');
  await game.sees('2 项');
});

test('on a tablet the words are larger, and a tap lands on its point', async ({ game, page }) => {
  await game.launch('page=gomoku');
  const titleWidth = async () => (await game.texts())[0].width;
  const onPhone = await titleWidth();
  await page.setViewportSize({ width: 768, height: 1024 });
  await expect.poll(titleWidth).toBeGreaterThan(1.2 * onPhone);
  await game.place('o1');
  expect((await game.saved('gomoku')).log).toEqual(['o1']);
});
