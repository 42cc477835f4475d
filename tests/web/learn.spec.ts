import { expect } from '@playwright/test';
import { range } from '../../src/core/list.ts';
import { formatPoint } from '../../src/games/gomoku/notation.ts';
import { loadPuzzle } from '../../src/puzzles/load.ts';
import { audit, button, PHONE, point, stones, test } from './fixtures.ts';

const link = (page, name) => page.getByRole('link', { name });

test.describe('on a small phone', () => {
  test.use({ ...PHONE, viewport: { width: 320, height: 568 } });

  test('a lesson is played by touch, and the first screen then leads to the next', async ({
    page,
  }) => {
    const place = async (name) => {
      await point(page, name).tap();
      await point(page, name).tap();
    };
    await page.goto('#/');
    await link(page, 'Learn').tap();
    const board = await page.locator('.board').boundingBox();
    await place('a1');
    await expect(page.locator('.state')).toContainText('White blocks at g5');
    expect(await page.locator('.board').boundingBox()).toEqual(board);
    await audit(page);
    await button(page, 'Take it back').tap();
    await place('g5');
    await button(page, 'Continue').tap();
    await page.reload();
    await place('g7');
    await button(page, 'Continue').tap();
    await place('e5');
    await link(page, 'Home').tap();
    await link(page, 'Next lesson').tap();
    await expect(page.getByRole('banner')).toContainText('Lesson 2 of 12');
  });
});

test('a puzzle is solved, survives a reload, and counts for the child who solved it', async ({
  page,
}) => {
  const { id, solution, position } = await loadPuzzle('287015');
  const count = position.board.stones.filter(Boolean).length;
  await page.goto(`#/puzzles?id=${id}`);
  await point(page, solution[0]).click();
  await expect(stones(page)).toHaveCount(count + 2);
  await page.reload();
  await point(page, solution[2]).click();
  await expect(page.getByRole('heading', { name: 'Solved!' })).toBeVisible();
  await audit(page);
  await page.goto('#/progress');
  await button(page, 'Someone else plays here too').click();
  await page.getByLabel('Who has played so far?').fill('<b>Mei</b>');
  await page.getByLabel('The new player’s name').fill('Tom');
  await button(page, 'Add').click();
  await expect(page.getByText('0 solved')).toBeVisible();
  await button(page, '<b>Mei</b>').click();
  await page.reload();
  await expect(page.getByText('1 solved')).toBeVisible();
  await audit(page);
});

test('a coach makes a set from a file, prints it, and a pupil opens its link', async ({
  page,
  browser,
}) => {
  const puzzles = range(13).map((row) => ({
    blackStones: [4, 5, 6].map((column) => formatPoint({ column, row })).join(''),
    whiteStones: 'O15',
    side: 1,
  }));
  const buffer = Buffer.from(JSON.stringify({ puzzles: [...puzzles, { mode: 0 }] }));
  await page.goto('#/sets');
  await page
    .getByLabel('Open a file')
    .setInputFiles({ name: 'Threes.json', mimeType: 'application/json', buffer });
  await expect(page.getByText('13 of 14 ready. Left out: 14.')).toBeVisible({ timeout: 20_000 });
  await audit(page);
  await button(page, 'Remove').first().dblclick();
  await expect(page.getByText('12 of 13 ready.')).toBeVisible();
  await button(page, 'Undo').click();
  await button(page, 'Share or print').click();
  await expect(page.getByAltText('QR code of the link')).toBeVisible();
  await page.evaluate(() => {
    window.print = () => document.documentElement.setAttribute('data-printed', '');
  });
  await page.getByText('Worksheet, 6 to a page').click();
  await page.locator('[data-printed]').waitFor();
  const pdf = (await page.pdf({ preferCSSPageSize: true })).toString('latin1');
  // Three pages of questions and two of answers, each 595 by 842 points.
  expect(pdf.match(/MediaBox \[0 0 59[45][.\d]* 84[12]/g)).toHaveLength(5);

  const pupil = await browser.newPage();
  await pupil.goto(await page.getByLabel('Link', { exact: true }).inputValue());
  await point(pupil, 'd1').click();
  await expect(pupil.locator('.state')).toContainText('Right.');
  await pupil.reload();
  await expect(stones(pupil)).toHaveCount(6);
  await pupil.close();
});

test('a coach goes from a set to the study board, and comes back with a position', async ({
  page,
}) => {
  await page.goto('#/sets');
  await button(page, 'New set').click();
  await page.getByLabel('Title').fill('Mine');
  await button(page, 'Add from the study board').click();
  for (const name of ['h8', 'a1', 'i8', 'a3', 'j8', 'a5']) await point(page, name).click();
  await button(page, 'Edit').click();
  await link(page, 'Add to a puzzle set').click();
  await expect(page.getByText('Black wins in 2.')).toBeVisible({ timeout: 20_000 });
  await page.reload();
  await expect(page.getByLabel('Title')).toHaveValue('Mine');
  await expect(page.getByText('1 of 1 ready.')).toBeVisible();
});
