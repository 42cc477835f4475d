import { expect } from '@playwright/test';
import { loadPuzzle } from '../../src/puzzles/load.ts';
import { test } from './fixtures.ts';

test('a lesson answers a wrong move, and goes on after a relaunch', async ({ game }) => {
  await game.launch();
  await game.tap('入门');
  await game.sees('连成五子');
  await game.place('a1');
  await game.tap('退回重下');
  await game.place('g5');
  await game.sees('做得好');
  await game.launch('page=learn');
  await game.sees('第 2/3 步');
});

test('a puzzle is solved and shared, and leads to the daily one', async ({ game }) => {
  const { id, solution, position } = await loadPuzzle('287015');
  await game.launch(`page=puzzles&id=${id}`);
  await game.sees('手胜');
  await game.place(solution[0]);
  await expect.poll(game.stones).toBe(position.board.stones.filter(Boolean).length + 2);
  await game.place(solution[2]);
  await game.sees('解对了');
  await game.tap('分享');
  expect((await game.card()).query).toBe(`page=puzzles&id=${id}`);
  await game.tap('选项');
  await game.tap('每日一题');
  await game.sees(/^每日一题/);
});
