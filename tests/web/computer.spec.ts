import { expect } from '@playwright/test';
import { WASM } from '../../src/engine/network/wasm.ts';
import { button, point, startWith, stones, test } from './fixtures.ts';

test('the engine is fetched only when needed, and then beats a careless player', async ({
  page,
}) => {
  const fetched = [];
  page.on('request', (request) => fetched.push(request.url()));
  await page.goto('#/gomoku');
  await point(page, 'h8').click();
  expect(fetched.join()).not.toContain('engine');

  await startWith(page, { 'The computer': true, Level: { label: '4 · Club' }, White: true });
  for (const name of ['a1', 'a15', 'o1', 'o15', 'a8', 'o8', 'h1', 'h15']) {
    await page.getByRole('heading', { name: /Your move|You lose/ }).waitFor();
    await point(page, name).click();
  }
  await expect(page.getByRole('dialog', { name: 'You lose' })).toBeVisible();
  expect(fetched.join()).toContain('engine');
  expect(fetched.join()).not.toContain('network');
});

test('the top level fetches the network, and may compile it', async ({ page }) => {
  const started = page.waitForEvent('worker', (worker) => worker.url().includes('network-worker'));
  await page.goto('#/gomoku?computer=black&level=6');
  await expect(stones(page)).toHaveCount(1);
  const compile = (bytes) => new WebAssembly.Module(Uint8Array.from(bytes)) instanceof Object;
  expect(await (await started).evaluate(compile, WASM)).toBe(true);
});

test('if only the network cannot be fetched, the top level plays without it', async ({
  page,
  context,
}) => {
  await context.route('**/network-worker*', (route) => route.abort());
  await page.goto('#/gomoku?computer=black&level=6');
  await expect(stones(page)).toHaveCount(1);
});

test('Hint, Stop, and Undo of a move with its reply', async ({ page }) => {
  await page.goto('#/gomoku?computer=white&level=6&moves=h8i9');
  await button(page, 'Hint').click();
  await page.locator('[data-mark="aimed"]').click();
  await button(page, 'Stop').click();
  await expect(stones(page)).toHaveCount(4);
  await button(page, 'Undo').click();
  await expect(stones(page)).toHaveCount(2);
});

test('if the engine cannot be fetched, a message says so and a tap tries again', async ({
  page,
  context,
}) => {
  await context.route('**/engine-worker*', (route) => route.abort());
  await page.goto('#/gomoku?computer=black');
  await expect(page.getByRole('alert')).toContainText('could not be started');
  await context.unrouteAll();
  await point(page, 'a1').click();
  await expect(stones(page)).toHaveCount(1);
  await expect(page.getByRole('alert')).toHaveCount(0);
});
