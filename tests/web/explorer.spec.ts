import { expect } from '@playwright/test';
import { strToU8, zipSync } from 'fflate';
import { audit, button, point, stones, test } from './fixtures.ts';

const ZIP = zipSync({
  'cup/one.sgf': strToU8('(;PB[<b>Ann</b>]PW[Bo]DT[2019]RE[B+];B[hh];W[gi];B[fj])'),
  'cup/two.psq': strToU8('Piskvorky 15x15, 0:0, 0\n8,8,0\n8,7,0\n-1\n'),
});
/** Games of twenty moves, which differ only in the name of a player. */
const many = (count) =>
  Array.from({ length: count }, (_, n) => {
    const moves = [...'abcdefghij'].map((column) => `;B[${column}a];W[${column}c]`);
    return `(;PB[Player ${n}]${moves.join('')})`;
  }).join('\n');

test.use({ serviceWorkers: 'block' });

async function openExplorer(page) {
  await page.goto('#/study?moves=h8');
  await button(page, 'Explorer').click();
  await expect(page.getByText('Open your own game files')).toBeVisible();
}

const add = (page, name, content) =>
  page
    .getByLabel('Add files')
    .setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(content) });

test('a zip is indexed once, for every tab and visit, and its games open at the move', async ({
  page,
  context,
}) => {
  await openExplorer(page);
  const other = await context.newPage();
  await other.goto('#/study?moves=h8a1');
  await add(page, 'cup.zip', ZIP);
  await expect(page.getByText('2 games reach this position')).toBeVisible();
  await audit(page);
  await button(other, 'Back').click();
  await expect(other.getByText('2 games reach this position')).toBeVisible();
  await other.close();

  await page.reload();
  await point(page, 'i9').click();
  await expect(page.getByRole('rowheader')).toHaveText(['j10']);
  await page.getByRole('button', { name: '<b>Ann</b> – Bo' }).click();
  await expect(page.getByRole('banner')).toContainText('<b>Ann</b> – Bo');
  await expect(stones(page)).toHaveCount(2);
  await button(page, 'Next').click();
  await expect(point(page, 'j10')).toHaveAttribute('data-stone', 'black');
});

test('Cancel, and a full device, leave the games that were there', async ({ page, baseURL }) => {
  // The browser remembers a quota for a while, so it is lowered before anything is stored.
  const devtools = await page.context().newCDPSession(page);
  const origin = new URL(baseURL).origin;
  await devtools.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 300_000 });
  await openExplorer(page);
  await add(page, 'cup.zip', ZIP);
  await expect(page.getByText('Your files: 2 games')).toBeVisible();
  await add(page, 'large.sgf', many(100_000));
  await button(page, 'Cancel').click();
  await expect(page.getByText('The explorer keeps what it had.')).toBeVisible();

  await add(page, 'large.sgf', many(20_000));
  await expect(page.getByText('no room to store the games')).toBeVisible({ timeout: 30_000 });
  await page.reload();
  await expect(page.getByText('2 games reach this position')).toBeVisible();
  await expect(page.getByText('large.sgf')).toHaveCount(0);
});
