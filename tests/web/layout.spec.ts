import { expect } from '@playwright/test';
import { button, card, startWith, test } from './fixtures.ts';

const boxesOf = (page, selector) =>
  page
    .locator(selector)
    .evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));

async function open(page, route) {
  await page.goto('about:blank');
  await page.goto(route);
  await page.getByRole('grid').waitFor();
}

for (const [width, height] of [
  [320, 568],
  [375, 667],
  [667, 375],
  [768, 1024],
  [1366, 768],
  [3840, 2160],
]) {
  test(`at ${width}×${height} every card, point and button is on screen`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    for (const route of [
      '#/memory?size=5x6',
      '#/memory?couples=13',
      '#/memory?size=20x20',
      '#/gomoku?size=20',
      '#/gomoku?rule=renju&moves=h8h9i8i9j8j9k8k9l8',
    ]) {
      await open(page, route);
      const outside = (await boxesOf(page, 'button')).filter(
        (box) => box.left < 0 || box.top < 0 || box.right > width || box.bottom > height,
      );
      expect(outside, route).toEqual([]);
    }
  });

  test(`at ${width}×${height} two to four pairs fill the screen`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    for (const pairs of [2, 3, 4]) {
      await open(page, `#/memory?couples=${pairs}`);
      const grid = await page.getByRole('grid').boundingBox();
      expect(Math.max(grid.width / width, grid.height / height)).toBeGreaterThan(0.68);
    }
  });
}

test('a short last row is centred', async ({ page }) => {
  await open(page, '#/memory?couples=11');
  const boxes = await boxesOf(page, '[data-card]');
  expect(boxes[18].left - boxes[0].left).toBeCloseTo(boxes[5].right - boxes[21].right, 0);
  expect(boxes[18].left).toBeGreaterThan(boxes[0].right);
});

test('cards keep their neighbours when a phone is turned', async ({ page }) => {
  const neighbours = async (width, height) => {
    await page.setViewportSize({ width, height });
    const boxes = await boxesOf(page, '[data-card]');
    const steps = (a, b) => Math.abs(a.x - b.x) / a.width + Math.abs(a.y - b.y) / a.height;
    return boxes.map((one) => boxes.map((other) => steps(one, other) < 1.5));
  };
  await open(page, '#/memory?size=3x4');
  expect(await neighbours(375, 667)).toEqual(await neighbours(667, 375));
});

for (const language of ['en', 'zh']) {
  test(`every word fits its card at 320 px in ${language}`, async ({ page }) => {
    await page.setViewportSize({ width: 320, height: 568 });
    await page.goto('#/memory');
    const deck = { label: 'Picture and word' };
    await startWith(page, { Memorize: true, Pairs: '24', Deck: deck, 'Look at all first': true });
    if (language === 'zh') {
      await page.goto('#/');
      await button(page, '中文').click();
      await page.goto('#/memory');
    }
    await expect(page.locator('[data-card] b')).toHaveCount(24);
    const widths = await page
      .locator('[data-card] b')
      .evaluateAll((all) => all.map((word) => word.offsetWidth));
    expect(Math.max(...widths)).toBeLessThan((await card(page, 0).boundingBox()).width);
  });
}

test('reduced motion stops every animation', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  for (const route of ['#/memory', '#/gomoku']) {
    await open(page, route);
    const running = await page
      .getByRole('gridcell')
      .first()
      .evaluate(async (cell) => {
        cell.click();
        await new Promise(requestAnimationFrame);
        return document.getAnimations().length;
      });
    expect(running).toBe(0);
  }
});
