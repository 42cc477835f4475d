import { expect } from '@playwright/test';
import { BLACK_WINS, DOUBLE_THREE_AT_H8 } from '../support/positions.ts';
import {
  audit as auditAll,
  button,
  card,
  nextFrames,
  PHONE,
  pairsOn,
  point,
  startWith,
  test,
} from './fixtures.ts';

async function audit(page, shown) {
  await expect(page.getByText(shown).first()).toBeAttached();
  await auditAll(page);
}

async function auditSheet(page, name, shown) {
  await button(page, name).click();
  await audit(page, shown);
  await page.keyboard.press('Escape');
  await expect(button(page, name)).toBeFocused();
}

for (const [look, options] of Object.entries({ light: {}, dark: PHONE })) {
  test.describe(`axe finds nothing in the ${look} theme`, () => {
    test.use({ ...options, colorScheme: look });

    test('on the first screen', async ({ page }) => {
      await page.goto('#/nowhere');
      await audit(page, 'leads nowhere');
    });

    test('in Memory', async ({ page }) => {
      await page.goto('#/memory?gentle=2');
      await audit(page, 'Take a good look');
      await auditSheet(page, 'How to play', 'Score and par');
      await startWith(page, { 'Fruit Matcher': true, 4: true, Rows: '1' });
      await audit(page, 'Both rows and columns');
      await page.keyboard.press('Escape');
      await startWith(page, { Memorize: true, Pairs: '2', 4: true, Deck: { label: 'Letters' } });
      const [first, second] = await pairsOn(page);
      for (const index of [...first, second[0]]) await card(page, index).click();
      await audit(page, 'Player 1’s turn');
      await card(page, second[1]).click();
      await audit(page, 'Player 1 wins');
    });

    test('in Gomoku', async ({ page }) => {
      await page.goto(`#/gomoku?rule=renju&moves=${DOUBLE_THREE_AT_H8}`);
      await audit(page, 'Black to move');
      await auditSheet(page, 'How to play', 'To offset');
      await auditSheet(page, 'Share', 'It opens this position');
      await auditSheet(page, 'Options', 'Board size');
      await startWith(page, { 'Move numbers': true, Coordinates: true });
      await page.goto(`#/gomoku?moves=${BLACK_WINS}`);
      await audit(page, 'Another round');
    });
  });
}

test.describe('a browser set to Chinese', () => {
  test.use({ locale: 'zh-CN' });

  test('gets Chinese, until English is chosen', async ({ page }) => {
    await page.goto('#/gomoku?moves=h8');
    await expect(page.locator('html')).toHaveAttribute('lang', 'zh-CN');
    await expect(page.getByRole('status')).toHaveText('黑方下在 h8。 轮到白方');
    await page.getByRole('link', { name: '首页' }).click();
    await page.getByLabel('语言').selectOption('English');
    await page.reload();
    await expect(page.getByRole('link', { name: 'Gomoku' })).toBeVisible();
  });
});

test('the theme follows the device until one is chosen', async ({ page }) => {
  await page.emulateMedia({ colorScheme: 'dark' });
  await page.goto('');
  await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(25, 22, 19)');
  await button(page, 'Theme: auto').click();
  await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(246, 241, 231)');
});

test('a move makes a sound, unless muted', async ({ page }) => {
  await page.addInitScript(() => {
    const { start } = OscillatorNode.prototype;
    window.notes = 0;
    OscillatorNode.prototype.start = function (...args) {
      window.notes++;
      start.apply(this, args);
    };
  });
  await page.goto('#/gomoku');
  const notesAfter = async (move) => {
    await point(page, move).click();
    await expect(point(page, move)).toHaveAttribute('data-stone');
    // A note is played only after the move has been painted.
    await nextFrames(page);
    return page.evaluate(() => window.notes);
  };
  expect(await notesAfter('h8')).toBe(1);
  await button(page, 'Sound').click();
  expect(await notesAfter('i9')).toBe(1);
  await button(page, 'Sound').click();
  expect(await notesAfter('j10')).toBe(2);
});
