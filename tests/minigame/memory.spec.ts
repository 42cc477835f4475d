import { expect } from '@playwright/test';
import { middleOf } from '../../src/apps/minigame/canvas/box.ts';
import { CARD } from '../../src/client/look/index.ts';
import { test } from './fixtures.ts';

async function turn(game, spots, cards) {
  for (const card of cards) await game.tapAt(spots[card]);
}

test('a game is played to the end across a relaunch, and again', async ({ game }) => {
  await game.launch();
  await game.tap('记忆翻牌');
  await game.sees('翻开两张牌');
  const { spots, pairs } = await game.deal();
  await turn(game, spots, pairs[0]);
  await game.launch('page=memory');
  await expect.poll(game.pictures).toHaveLength(2);
  await turn(game, spots, pairs.slice(1).flat());
  await game.sees('得分：100 / 100');
  await game.tap('再来一局');
  await game.sees('翻开两张牌');
  expect(await game.pictures()).toEqual([]);
});

test('a size is chosen without a keyboard, and a bad one is refused', async ({ game }) => {
  await game.launch('page=memory');
  await game.tap('选项');
  await game.tap('−', 1);
  await game.tap('开始新局');
  await game.sees('偶数');
  await game.tap('−', 0);
  // The mode is the one already chosen, so it leaves the size alone.
  await game.tap('水果配对');
  await game.tap('水果');
  await game.tap('字母');
  await game.tap('开始新局');
  await game.sees('简单 · 字母');
  expect((await game.deal()).pairs).toHaveLength(3);
});

test('a friend gets the same deal from the menu’s share card', async ({ game, page }) => {
  await game.launch('page=memory&couples=4');
  const { spots, pairs } = await game.deal();
  await turn(game, spots, pairs[0]);
  const shown = await game.pictures();
  await page.getByRole('button', { name: 'Forward to a friend' }).tap();
  const { query } = await game.card();
  await page.evaluate(() => wx.clearStorageSync());
  await game.launch(query);
  await expect.poll(game.pictures).toEqual(shown);
  expect(shown).toHaveLength(2);
});

test('a child plays Gentle without reading', async ({ game }) => {
  const go = async () =>
    game.tapAt(middleOf((await game.marks()).findLast(({ what }) => what === CARD.go)));
  await game.launch();
  await game.tap('轻松翻牌');
  await game.tap('A');
  await game.sees('字母');
  await go();
  const { spots, pairs } = await game.deal();
  await turn(game, spots, pairs.flat());
  await game.sees('全部找到了');
  await go();
  await game.sees('4 对 · 字母');
});
