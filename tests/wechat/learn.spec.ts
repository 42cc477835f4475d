import { expect } from '@playwright/test';
import { formatSetLink } from '../../src/formats/problems/own-set.ts';
import { loadPuzzle } from '../../src/puzzles/load.ts';
import { GOMOKU, test } from './fixtures.ts';

const link = ({ screen }, name) => screen.getByRole('link', { name });

test('a lesson is reached from the first screen, and answers a wrong move', async ({ phone }) => {
  await phone.launch();
  await link(phone, '入门').tap();
  await phone.place('a1');
  await phone.button('退回重下').tap();
  await phone.place('g5');
  await phone.button('继续').tap();
  await expect(phone.screen.locator('.subtitle')).toContainText('第 2/3 步');
});

test('a puzzle is solved, and a second child starts afresh', async ({ phone }) => {
  const { id, solution, position } = await loadPuzzle('287015');
  await phone.launch(`/pages/puzzles/puzzles?id=${id}`);
  await phone.place(solution[0]);
  await expect(phone.stones).toHaveCount(position.board.stones.filter(Boolean).length + 2);
  await phone.place(solution[2]);
  await phone.button('再来一题').tap();
  await phone.button('选项').tap();
  await link(phone, '学习进度').tap();
  await expect(phone.screen.getByText('已解 1 题')).toBeVisible();
  await phone.button('还有别人用这台设备').tap();
  await phone.screen.getByLabel('之前是谁在用？').locator('input').fill('小美');
  await phone.screen.getByLabel('新玩家的名字').locator('input').fill('小明');
  await phone.button('添加').tap();
  await expect(phone.screen.getByText('已解 0 题')).toBeVisible();
});

test('a set opens from its link', async ({ phone }) => {
  const problems = [{ title: '第一题', puzzle: 'five r15 b g8h8i8j8 f8 k8' }];
  await phone.launch(`/pages/puzzles/puzzles?set=${formatSetLink({ title: '作业', problems })}`);
  await phone.place('k8');
  await expect(phone.screen.locator('.hint')).toContainText('共 1 题，已解出 1 题');
});

test('the coach asks before a losing move, and How to play has diagrams', async ({ phone }) => {
  await phone.launch(`${GOMOKU}?computer=white&moves=h8g7a1h7a3i7`);
  await phone.button('选项').tap();
  await phone.screen.getByRole('checkbox', { name: '教练' }).tap();
  await phone.button('关闭').tap();
  await phone.place('o1');
  await phone.button('再想想').tap();
  await expect(phone.screen.locator('.hint')).toContainText('白方有活三');
  await phone.button('玩法').tap();
  await expect(phone.screen.locator('.diagram')).toHaveCount(8);
});
