import { expect } from '@playwright/test';
import { GOMOKU, test } from './fixtures.ts';

test('a finished game is reviewed, replayed and tried again', async ({ phone }) => {
  await phone.launch(`${GOMOKU}?moves=h8h9i8i9j8a1k8g8`);
  await phone.place('l8');
  await phone.modal.getByRole('button', { name: '查看棋盘' }).tap();
  await phone.screen.getByRole('link', { name: '复盘' }).tap();
  await expect(phone.screen.getByText('是败着')).toBeAttached();
  await phone.button('开头').tap();
  await phone.button('前进').tap();
  await expect(phone.stones).toHaveCount(1);
  await phone.button('演示变化').first().tap();
  await expect(phone.screen.locator('.point.preview')).toHaveCount(4);
  await expect(phone.screen.locator('.point.lit')).toHaveCount(3);
  await phone.screen.getByRole('link', { name: '从这里重下' }).first().tap();
  await expect(phone.screen.getByRole('heading')).toHaveText('轮到你');
});

test('analysis lists its lines, leaves one out, and answers a question', async ({ phone }) => {
  await phone.launch('/pages/study/study?moves=h8h9i8i9j8');
  await phone.button('分析').tap();
  await expect(phone.screen.locator('.candidate')).toHaveCount(3);
  await phone.button('排除 k8').tap();
  await expect(phone.button('恢复 k8')).toBeVisible();
  await phone.button('哪些点能防？').tap();
  await expect(phone.screen.getByText(/已证明能防住连续冲四：.*k8/)).toBeAttached();
});

test('two people go through Soosõrv-8', async ({ phone }) => {
  await phone.launch(`${GOMOKU}?rule=renju&opening=soosorv8`);
  await phone.place('h8h9i9');
  await phone.button('白方').tap();
  await expect(phone.screen.locator('.hint')).toContainText('花月开局');
  await phone.place('g7');
  await phone.button('2').tap();
  await phone.button('黑方').tap();
  await phone.place('i8j10');
  await expect(phone.screen.locator('.offered')).toHaveCount(2);
  await phone.place('j10');
  await expect(phone.screen.getByRole('heading')).toHaveText('玩家 2：轮到白方');
});
