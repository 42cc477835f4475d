import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect } from '@playwright/test';
import { ROOT } from '../support/command.ts';
import { referenceText } from '../support/reference.ts';
import { audit, button, card, cardsIn, exported, PHONE, pairsOn, test } from './fixtures.ts';

const LIST = 'Animals\ndog;Hund\n<b>cat</b>;</script><img src=x>\nowl\n=bird;Vogel';

async function paste(page, text) {
  await page.goto('#/decks');
  await page.getByLabel('Paste a word list').fill(text);
}

/** A JPEG that is red on the left and blue on the right, with EXIF orientation 6 and a place. */
async function photo(page, name, shade = 0) {
  const url = await page.evaluate((green) => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 4032, height: 3024 });
    const pen = canvas.getContext('2d');
    for (const [left, colour] of [
      [0, `rgb(255 ${green} 0)`],
      [2016, 'blue'],
    ]) {
      pen.fillStyle = colour;
      pen.fillRect(left, 0, 2016, 3024);
    }
    return canvas.toDataURL('image/jpeg');
  }, shade);
  const jpeg = Buffer.from(url.split(',')[1], 'base64');
  const exif = 'Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0GPS 48.1N';
  const segment = Buffer.from(`\xff\xe1\0${String.fromCharCode(exif.length + 2)}${exif}`, 'latin1');
  return {
    name,
    mimeType: 'image/jpeg',
    buffer: Buffer.concat([jpeg.subarray(0, 2), segment, jpeg.subarray(2)]),
  };
}

test.use({ contextOptions: { reducedMotion: 'reduce' } });

test('three actions lead from the first screen to a game with a pasted list', async ({ page }) => {
  await page.goto('');
  await page.getByRole('link', { name: 'Your own decks' }).click();
  await page.getByLabel('Paste a word list').fill(LIST);
  await expect(page.getByRole('status')).toHaveText('Animals · 3 pairs');
  await expect(page.getByText(/Line 4.*owl/)).toBeVisible();
  await audit(page);
  await button(page, 'Play').click();
  await expect(cardsIn(page, 'hide')).toHaveCount(6);
  await page.reload();
  for (const index of (await pairsOn(page)).flat()) await card(page, index).click();
  await expect(page.getByRole('dialog')).toContainText('<b>cat</b></script><img src=x>');
  await audit(page);
});

test('a file is read again with another encoding, columns or header', async ({ page }) => {
  await page.goto('#/decks');
  const buffer = Buffer.from('caf\xe9,coffee,Kaffee\nth\xe9,tea,Tee\nlait,milk,Milch', 'latin1');
  await page
    .getByLabel('Open a file')
    .setInputFiles({ name: 'drinks.csv', mimeType: 'text/csv', buffer });
  await expect(page.getByRole('cell').first()).toHaveText('café');
  await page.getByLabel('Second card').selectOption('3 · Kaffee');
  await page.getByLabel('The first row is a header').check();
  await expect(page.getByRole('cell')).toHaveText(['thé', 'Tee', 'lait', 'Milch']);
  await page.getByLabel('Encoding').selectOption('GBK');
  await expect(page.getByRole('cell').first()).not.toHaveText('thé');
});

test('a file that is no deck gets a message, and the decks are untouched', async ({ page }) => {
  await paste(page, LIST);
  await button(page, 'Keep').click();
  const file = {
    name: 'cut.h5p',
    mimeType: 'application/zip',
    buffer: Buffer.from('PK\x03\x04cut'),
  };
  await page.getByLabel('Open a file').setInputFiles(file);
  await expect(page.getByRole('alert')).toContainText('The zip is damaged');
  await expect(page.getByRole('heading', { level: 2 })).toHaveText('Animals');
});

test('on a phone, a second tap on Delete meets no button, and Undo is in that row', async ({
  page,
}) => {
  await page.setViewportSize(PHONE.viewport);
  for (const title of ['C', 'B', 'A']) {
    await paste(page, `${title}\n${LIST.slice(LIST.indexOf('dog'))}`);
    await expect(page.getByRole('status')).toContainText(title);
    await button(page, 'Keep').click();
  }
  const remove = button(page, 'Delete').nth(1);
  await remove.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await remove.boundingBox();
  // Each click counts as a first one, so the guard against double taps plays no part.
  for (const _ of [1, 2]) await page.mouse.click(x + width / 2, y + height / 2);
  await expect(button(page, 'Delete')).toHaveCount(2);
  await expect(button(page, 'Undo')).toBeInViewport();
  await button(page, 'Undo').click();
  await expect(button(page, 'Delete')).toHaveCount(3);
});

test('the editor saves as one types, and undoes', async ({ page }) => {
  await page.goto('#/decks');
  await button(page, 'Empty deck').click();
  await page.getByLabel('Title').fill('Pets');
  await page.getByRole('textbox', { name: 'Pair 1, first card' }).fill('dog');
  await button(page, 'Play').click();
  await expect(page.getByRole('alert')).toHaveText('A game needs at least two pairs.');
  await button(page, 'Add a pair').click();
  await expect(page.getByRole('textbox', { name: 'Pair 2, first card' })).toBeFocused();
  await page.keyboard.type('fox');
  await button(page, 'Picture and sound: Pair 2, second card').click();
  await page.getByLabel('Find a built-in picture').fill('狐');
  await button(page, 'fox').click();
  await expect(button(page, 'Remove the picture')).toBeVisible();
  const sound = { name: 'a.wav', mimeType: 'audio/wav', buffer: Buffer.from('not a sound') };
  await page.getByLabel('Choose a sound').setInputFiles(sound);
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('a.wav is not a sound');
  await audit(page);
  await button(page, 'Done').click();
  await button(page, 'Swap pair 1').click();
  await button(page, 'Remove pair 1').dblclick();
  await expect(page.locator('.pair')).toHaveCount(1);
  await expect(button(page, 'Remove pair 1')).toBeFocused();
  await button(page, 'Undo').click();
  await audit(page);
  await page.reload();
  await expect(page.getByRole('textbox', { name: 'Pair 1, second card' })).toHaveValue('dog');
  await expect(page.locator('.pair img')).toHaveCount(1);
});

test('photos come in upright, small, without their place, and once', async ({ page }, testInfo) => {
  await page.goto('#/decks');
  await page
    .getByLabel('From photos')
    .setInputFiles([
      await photo(page, 'Aunt_Mei.jpg'),
      await photo(page, 'IMG_2041.jpg', 200),
      await photo(page, 'again.jpg'),
      { name: 'broken.jpg', mimeType: 'image/jpeg', buffer: Buffer.from('no picture') },
    ]);
  await expect(page.getByRole('alert')).toContainText(
    /again.jpg is in this deck.*broken.jpg is not/,
  );
  const first = page.locator('.pair img').first();
  await expect(first).toHaveJSProperty('naturalHeight', 900);
  await expect(first).toHaveJSProperty('naturalWidth', 675);
  expect(atob((await first.getAttribute('src')).split(',')[1])).not.toMatch(/Exif|GPS/);

  await button(page, 'Picture and sound: Pair 1, first card').click();
  await button(page, 'Crop').click();
  await page.getByLabel('Zoom').fill('3');
  expect((await page.locator('.cropped canvas').boundingBox()).height).toBeGreaterThan(150);
  await button(page, 'Crop').click();
  await button(page, 'Done').click();
  await expect(first).toHaveJSProperty('naturalHeight', 225);

  await button(page, 'Play').click();
  await card(page, 0).click();
  await page.goto('#/decks');
  const backup = await exported(page, 'Back up all decks', testInfo);
  await button(page, 'Delete').click();
  await page.goto('#/memory');
  await page.reload();
  await expect(card(page, 0)).toHaveAccessibleName(/Aunt Mei|Photo 2/);
  await expect(card(page, 0).locator('img')).toBeVisible();

  await page.goto('#/decks');
  await page.getByLabel('Open a file').setInputFiles(backup);
  await button(page, 'Edit').click();
  await expect(first).toHaveJSProperty('naturalHeight', 225);
});

test('a link plays the deck on another device, and a cut one gets a message', async ({
  page,
  browser,
}) => {
  await paste(page, LIST);
  await button(page, 'Keep').click();
  await button(page, 'Share').click();
  await expect(page.getByRole('img', { name: 'QR code' })).toBeVisible();
  await audit(page);
  const link = await page.getByLabel('Link', { exact: true }).inputValue();
  const pupil = await browser.newPage(PHONE);
  await pupil.goto(link);
  await card(pupil, 0).tap();
  await pupil.reload();
  await expect(cardsIn(pupil, 'view')).toHaveCount(1);
  await pupil.goto(link.slice(0, -9));
  await expect(pupil.getByRole('alert')).toContainText('cut short');
  await pupil.close();
});

test('the exported page plays from a file, with its text as text', async ({
  page,
  browser,
}, testInfo) => {
  await paste(page, LIST);
  await button(page, 'Keep').click();
  await button(page, 'Share').click();
  expect(readFileSync(await exported(page, 'Spreadsheet', testInfo), 'utf8')).toContain("'=bird");
  await button(page, 'Share').click();
  const file = pathToFileURL(await exported(page, 'Web page', testInfo)).href;

  const pupil = await browser.newPage({ offline: true });
  await pupil.goto(file);
  await expect(pupil).toHaveTitle('Animals');
  await button(pupil, 'Options').click();
  await pupil.getByLabel('Look at all first').check();
  await button(pupil.getByRole('dialog'), 'New game').click();
  await expect(cardsIn(pupil, 'view')).toHaveCount(6);
  const words = await pupil.locator('[data-card]').allTextContents();
  await button(pupil, 'I’m ready').click();
  for (const word of ['dog', 'Hund', '<b>cat</b>', '</script><img src=x>', '=bird', 'Vogel']) {
    await card(pupil, words.indexOf(word)).click();
  }
  await expect(pupil.getByRole('dialog')).toContainText('Score: 100 / 100');
  await pupil.close();
});

test('printing shows the cards alone', async ({ page }) => {
  await paste(page, LIST);
  await button(page, 'Keep').click();
  await button(page, 'Share').click();
  await page.getByRole('button', { name: 'Print' }).click();
  await page.emulateMedia({ media: 'print' });
  await expect(page.getByText('Vogel', { exact: true })).toBeVisible();
  await expect(page.locator('.printed .front')).toHaveCount(6);
  await expect(page.getByRole('main')).toBeHidden();
});

test('with storage blocked, a deck still plays', async ({ page }) => {
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException('blocked', 'SecurityError');
    };
  });
  await paste(page, LIST);
  await button(page, 'Play').click();
  await expect(cardsIn(page, 'hide')).toHaveCount(6);
  await expect(page.getByRole('alert')).toContainText('not being saved');
});

test('every reference file reads as expected, under the server’s policy', async ({ page }) => {
  const expected = JSON.parse(referenceText(test, 'memory/decks/expected.json'));
  await page.goto('#/decks');
  for (const [name, { pairs }] of Object.entries(expected)) {
    await page.getByLabel('Open a file').setInputFiles(join(ROOT, '../shared/memory/decks', name));
    if (!pairs) await expect(page.getByRole('alert'), name).toBeVisible();
    else if (name.endsWith('.h5p'))
      await expect(page.getByRole('row'), name).toHaveCount(pairs.length);
    else await expect(page.getByRole('cell'), name).toHaveText(pairs.flat());
    await button(page, 'Cancel').click();
  }
});
