import { expect } from '@playwright/test';
import { range } from '../../src/core/list.ts';
import { FONTS, useFont } from '../support/fonts.ts';
import { button, card, MOTION, nextFrames, startWith, test } from './fixtures.ts';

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
  test(`at ${width}×${height} every button is on screen, and a few pairs fill it`, async ({
    page,
  }) => {
    await page.setViewportSize({ width, height });
    for (const [route, cells, count] of [
      ['#/memory?size=5x6', '[data-card]', 30],
      ['#/memory?couples=13', '[data-card]', 26],
      ['#/memory?size=20x20', '[data-card]', 400],
      ['#/gomoku?size=20', '[data-point]', 400],
      ['#/gomoku?rule=renju&moves=h8h9i8i9j8j9k8k9l8', '[data-point]', 225],
    ]) {
      await page.goto(route);
      await expect(page.locator(cells)).toHaveCount(count);
      const outside = (await boxesOf(page, 'button')).filter(
        (box) => box.left < 0 || box.top < 0 || box.right > width || box.bottom > height,
      );
      expect(outside, route).toEqual([]);
    }
    for (const pairs of [2, 3, 4]) {
      await page.goto(`#/memory?couples=${pairs}`);
      await expect(page.locator('[data-card]')).toHaveCount(2 * pairs);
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
    await expect(page.getByRole('row')).toHaveCount(width < height ? 4 : 3);
    const boxes = await Promise.all(range(12).map((index) => card(page, index).boundingBox()));
    const steps = (a, b) => Math.abs(a.x - b.x) / a.width + Math.abs(a.y - b.y) / a.height;
    return boxes.map((one) => boxes.map((other) => steps(one, other) < 1.5));
  };
  await open(page, '#/memory?size=3x4');
  expect(await neighbours(375, 667)).toEqual(await neighbours(667, 375));
});

test('seven pairs fill an upright phone, in the rows and columns that they are said to be in', async ({
  page,
}) => {
  await page.setViewportSize({ width: 375, height: 667 });
  await open(page, '#/memory?couples=7');
  const boxes = await boxesOf(page, '[data-card]');
  expect(boxes[0].width).toBeGreaterThan(90);
  const rank = (box, edge) => new Set(boxes.map((b) => b[edge]).filter((n) => n <= box[edge])).size;
  expect(
    await page.getByRole('gridcell').evaluateAll((all) => all.map((each) => each.ariaLabel)),
  ).toEqual(boxes.map((box) => `Row ${rank(box, 'top')}, column ${rank(box, 'left')}, face down`));
  await card(page, 5).focus();
  await page.keyboard.press('ArrowDown');
  await expect(page.locator(':focus')).toHaveAccessibleName(/Row 3, column 3/);
});

test('a scoreboard cuts only the longest names, and none where there is room', async ({ page }) => {
  const cutAt = async (width, height) => {
    await page.setViewportSize({ width, height });
    return page.locator('.figures span').evaluateAll((names) =>
      names
        .map((name, seat) => {
          // Only a room has such names.
          if (seat > 0) name.textContent = 'Maximiliane Schröder';
          return name;
        })
        .map((name) => name.scrollWidth > name.clientWidth),
    );
  };
  await open(page, '#/memory');
  await startWith(page, { 4: true });
  await expect(page.locator('.figures span')).toHaveCount(4);
  expect(await cutAt(1920, 1080)).toEqual([false, false, false, false]);
  expect(await cutAt(375, 667)).toEqual([false, true, true, true]);
});

for (const font of FONTS) {
  test(`at 320 px in a ${font} font, the bar shows its whole title and subtitle`, async ({
    page,
  }) => {
    await page.setViewportSize({ width: 320, height: 568 });
    await useFont(page, font);
    for (const [route, shown, options] of [
      ['#/memory?size=3x4', 'Fruit Matcher'],
      ['#/memory?couples=24', 'Picture and word', { Deck: { label: 'Picture and word' } }],
      ['#/gomoku?rule=freestyle&computer=white', 'Freestyle'],
      ['#/puzzles', 'Rating'],
      ['#/learn?lesson=threes', 'Lesson 3'],
    ]) {
      await page.goto(route);
      if (options) await startWith(page, options);
      await expect(page.locator('.bar')).toContainText(shown);
      const cut = await page.locator('.bar hgroup > *').evaluateAll((lines) =>
        lines
          // Letters may reach a little below their line, but a hidden line would add far more.
          .filter(
            (line) =>
              line.scrollWidth > line.clientWidth || line.scrollHeight > line.clientHeight + 5,
          )
          .map((line) => line.textContent),
      );
      expect(cut, route).toEqual([]);
    }
  });
}

/** Makes a move, and names every animation and transition that has started once it shows. */
async function motionsOfMove(page, route, shown) {
  await open(page, route);
  await page.evaluate(() => {
    window.motions = [];
    addEventListener('animationstart', (event) => motions.push(event.animationName));
    addEventListener('transitionrun', (event) => motions.push(event.propertyName));
  });
  await page.getByRole('gridcell').first().click();
  await page.locator(shown).waitFor();
  await button(page, 'How to play').click();
  await page.getByRole('dialog').waitFor();
  await nextFrames(page);
  return page.evaluate(() => motions);
}

for (const [game, route, shown, motion] of [
  ['Fruit Matcher', '#/memory?size=3x4', '[data-face]', 'transform'],
  ['Memorize', '#/memory?couples=6', '[data-face]', 'transform'],
  ['Gomoku', '#/gomoku', '[data-stone]', 'settle'],
]) {
  test(`reduced motion stops every animation in ${game}`, async ({ page }) => {
    await page.emulateMedia(MOTION);
    expect(await motionsOfMove(page, route, shown)).toEqual(
      expect.arrayContaining([motion, 'rise']),
    );
    await page.evaluate(() => localStorage.clear());
    await page.emulateMedia({ reducedMotion: 'reduce' });
    expect(await motionsOfMove(page, route, shown)).toEqual([]);
  });
}
