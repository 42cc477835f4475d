import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import iconv from 'iconv-lite';
import { audit, button, exported, point, startWith, stones, test } from './fixtures.ts';

const SGF = '(;GM[4]SZ[15]PB[Ann]PW[Bo];B[hh]C[<b>centre</b>](;W[ig];B[jf])(;W[hg]))(;GM[4];B[aa])';

test.use({ contextOptions: { reducedMotion: 'reduce' } });

async function openFile(page, name, text) {
  await button(page, 'Open').click();
  await page
    .getByLabel('Open a file')
    .setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });
}

test('one tap reviews a finished game, and another tries again', async ({ page }) => {
  await page.goto('#/gomoku?moves=h8h9i8i9j8a1k8g8');
  await point(page, 'l8').click();
  await page.getByRole('link', { name: 'Review' }).click();
  const finding = page.getByText('lost the game: the loss after it is proven');
  await expect(finding).toBeVisible();
  await page.setViewportSize({ width: 375, height: 667 });
  await page.reload();
  await expect(finding).toBeInViewport({ ratio: 1 });
  await audit(page);
  await page.getByRole('link', { name: 'Try again from here' }).first().click();
  await expect(page.getByRole('heading', { name: 'Your move' })).toBeVisible();
  await expect(point(page, 'a1')).not.toHaveAttribute('data-stone');
});

test('a file opens with its variations, which the arrow keys go through', async ({ page }) => {
  await page.goto('#/study');
  await openFile(page, 'games.txt', SGF);
  await expect(page.getByRole('banner')).toContainText('Ann – Bo');
  await page.keyboard.press('ArrowRight');
  await expect(page.getByLabel('Comment')).toHaveValue('<b>centre</b>');
  await expect(point(page, 'h9')).toHaveText('B');
  await button(page, 'Analyse').click();
  await expect(page.getByRole('list', { name: 'Best moves' }).getByRole('listitem')).toHaveCount(3);
  await button(page, 'Edit').click();
  await audit(page);
  for (const key of ['ArrowRight', 'ArrowDown']) await page.keyboard.press(key);
  await expect(point(page, 'h9')).toHaveAttribute('data-stone', 'white');
  await point(page, 'c3').click();
  await page.keyboard.press('ArrowLeft');
  await expect(stones(page)).toHaveCount(2);

  await page.getByLabel('Game', { exact: true }).selectOption({ index: 1 });
  await page.getByLabel('Board size').selectOption('20×20');
  await expect(point(page, 'a20')).toHaveAttribute('data-stone', 'black');
});

test('the tree shows every variation beside the board, and a phone has a row instead', async ({
  page,
}) => {
  await page.goto('#/study');
  await openFile(page, 'games.txt', SGF);
  const tree = page.getByRole('navigation', { name: 'Move tree' });
  await expect(tree.getByRole('button')).toHaveText(['', 'h8', 'i9', 'j10', 'h9']);
  await button(tree, '2 h9').click();
  await expect(point(page, 'h9')).toHaveAttribute('data-stone', 'white');
  await page.keyboard.press('ArrowUp');
  await expect(button(tree, '2 i9')).toBeFocused();
  await page.setViewportSize({ width: 375, height: 667 });
  await expect(page.getByRole('navigation', { name: 'Moves', exact: true })).toBeVisible();
});

test('Go deeper runs on until it is stopped, and its lines outlast a reload', async ({ page }) => {
  test.slow();
  await page.goto('#/study?moves=h8');
  await button(page, 'Analyse').click();
  await page.getByText(/^Finished\./).waitFor();
  await button(page, 'Go deeper').click();
  await expect(page.getByText(/^Thinking… Depth \d+ · (?!1\.[0-5])[\d.]+M nodes/)).toBeVisible({
    timeout: 60_000,
  });
  await button(page, 'Stop').click();
  const status = await page.getByText(/^Stopped\./).textContent();
  await page.reload();
  await expect(page.getByText(status)).toBeVisible();
});

test('several files are merged into the study', async ({ page }) => {
  await page.goto('#/study?moves=h8i9');
  await button(page, 'Open').click();
  await page.getByLabel('Merge into this study').check();
  const files = ['h8h9', 'h8a1'].map((name) => ({ name, mimeType: '', buffer: Buffer.from(name) }));
  await page.getByLabel('Choose the files').setInputFiles(files);
  const nodes = page.getByRole('navigation', { name: 'Move tree' }).getByRole('button');
  await expect(nodes).toHaveText(['', 'h8', 'i9', 'h9', 'a1']);
  await button(page, 'Undo').click();
  await expect(nodes).toHaveCount(3);
});

test('a GBK file opens with its comment, and only then is the decoder fetched', async ({
  page,
}) => {
  const fetched = [];
  page.on(
    'request',
    (request) => /\/record-worker-/.test(request.url()) && fetched.push(request.url()),
  );
  await page.goto('#/study');
  await button(page, 'Open').click();
  await page.getByLabel('Or paste a record').fill('h8i9');
  await button(page.getByRole('dialog'), 'Open').click();
  await expect(stones(page)).toHaveCount(2);
  expect(fetched).toEqual([]);
  await openFile(page, 'game.sgf', iconv.encode('(;GM[4]CA[gb2312];B[hh]C[黑胜])', 'gbk'));
  await expect(page.getByLabel('Comment')).toHaveValue('黑胜');
  expect(fetched).toHaveLength(1);
});

test('a bad file gets the cause, and the study stays', async ({ page }) => {
  await page.goto('#/study?moves=h8i9');
  await openFile(page, 'notes.txt', 'Dear diary');
  await expect(page.getByRole('alert')).toBeVisible();
  await expect(stones(page)).toHaveCount(2);
  await openFile(page, 'taken.txt', 'h8i9j10h8k11');
  await expect(page.getByRole('alert')).toContainText('h8');
  await expect(stones(page)).toHaveCount(3);
});

test('a pasted record is saved in each format', async ({ page }, testInfo) => {
  await page.goto('#/study');
  await point(page, 'h8').waitFor();
  await page.evaluate(() => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text', 'H8, I9, J10');
    document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  });
  for (const [name, content] of [
    [/^SGF/, ';B[hh];W[ig];B[jf]'],
    [/^Piskvork/, '8,8,'],
    [/^pos/, 'h8i9j10'],
    [/^Picture/, 'PNG'],
  ]) {
    await button(page, 'Save').click();
    expect(readFileSync(await exported(page, name, testInfo), 'latin1')).toContain(content);
  }
  await button(page, 'Save').click();
  await expect(page.getByLabel('Link to this position')).toHaveValue(/#\/study\?.*moves=h8i9j10$/);
});

test('Swap2 against the computer', async ({ page }) => {
  await page.goto('#/gomoku');
  await startWith(page, { 'The computer': true, 'Opening rule': { label: 'Swap2' }, Second: true });
  await expect(page.getByRole('heading', { name: 'You: pick a colour' })).toBeVisible();
  await audit(page);
  await button(page, 'Black').click();
  await expect(page.getByRole('heading', { name: 'You: Black to move' })).toBeVisible();
  await expect(stones(page)).toHaveCount(4);
});
