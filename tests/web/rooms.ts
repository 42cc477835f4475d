import { expect } from '@playwright/test';
import { button } from './fixtures.ts';

/** Makes a deck of two photos, and a class race from it. */
export async function uploadPhotos(page) {
  await page.goto('#/decks');
  const photos = await page.evaluate(() =>
    ['red', 'blue'].map((colour) => {
      const canvas = Object.assign(document.createElement('canvas'), { width: 900, height: 600 });
      Object.assign(canvas.getContext('2d'), { fillStyle: colour }).fillRect(0, 0, 900, 600);
      return [colour, canvas.toDataURL().split(',')[1]];
    }),
  );
  await page.getByLabel('From photos').setInputFiles(
    photos.map(([colour, png]) => ({
      name: `${colour}.png`,
      mimeType: 'image/png',
      buffer: Buffer.from(png, 'base64'),
    })),
  );
  await expect(page.locator('.pair')).toHaveCount(2);
  await page.getByRole('link', { name: 'Your decks' }).click();
  await page.getByRole('link', { name: 'Class race' }).click();
  await button(page, 'Get a link').click();
  await page.waitForURL(/room/);
}

/** Clears a small board of one's own without knowing the deal, by trying every two cards. */
export async function solveBoard(cards, how = 'click') {
  const count = await cards.count();
  const statuses = () =>
    cards.evaluateAll((all) =>
      all.map((card) => card.dataset.status ?? /hide|view|show/.exec(card.className)[0]),
    );
  const turn = async (index) => {
    if ((await statuses())[index] === 'hide') await cards.nth(index)[how]();
    await expect.poll(async () => (await statuses())[index]).not.toBe('hide');
  };
  for (let first = 0; first < count; first++) {
    for (let second = first + 1; (await statuses())[first] !== 'show'; second++) {
      if ((await statuses())[second] === 'show') continue;
      await turn(first);
      await turn(second);
      await expect.poll(statuses).not.toContain('view');
    }
  }
}
