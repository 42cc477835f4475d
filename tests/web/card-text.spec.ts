import { expect } from '@playwright/test';
import { HARD_TEXTS, listOf, SHORT_TEXTS } from '../support/card-texts.ts';
import { FONTS, misfitsAmong, useFont } from '../support/fonts.ts';
import { button, card, pairsOn, startWith, test } from './fixtures.ts';

async function paste(page, texts) {
  await page.goto('#/decks');
  await page.getByLabel('Paste a word list').fill(listOf(texts));
}

const fontSizes = (texts) =>
  texts.map((text) => Number.parseFloat(getComputedStyle(text).fontSize));

test.use({ viewport: { width: 320, height: 568 } });

for (const font of FONTS) {
  test.describe(`in a ${font} font`, () => {
    test.beforeEach(({ page }) => useFont(page, font));

    test('text in any script fits its card at 320 px, and can be read', async ({ page }) => {
      await paste(page, HARD_TEXTS);
      await button(page, 'Play').click();
      for (const index of (await pairsOn(page)).flat()) await card(page, index).click();
      const texts = page.locator('[data-card] .own > span');
      await expect(texts).toHaveCount(HARD_TEXTS.length);
      expect(await texts.evaluateAll(misfitsAmong)).toEqual([]);
      expect(Math.min(...(await texts.evaluateAll(fontSizes)))).toBeGreaterThanOrEqual(10);
      await expect(page.locator('[data-card]').getByText('שלום')).toHaveCSS('direction', 'rtl');
    });

    test('a short word stays whole beside a long one in the list of pairs', async ({ page }) => {
      await paste(page, ['matchbox', 'Streichholzschächtelchen', 'cat', 'Katze']);
      await button(page, 'Play').click();
      for (const index of (await pairsOn(page)).flat()) await card(page, index).click();
      const heightOf = async (word) =>
        (await page.locator('.pairs').getByText(word).boundingBox()).height;
      expect(await heightOf('matchbox')).toBe(await heightOf('Katze'));
    });

    test('printed words are whole or hyphenated, and as large as the card allows', async ({
      page,
    }) => {
      await page.setViewportSize({ width: 800, height: 1100 });
      await paste(page, [...SHORT_TEXTS, ...HARD_TEXTS]);
      await button(page, 'Keep').click();
      await button(page, 'Share').click();
      await page.getByRole('button', { name: 'Print' }).click();
      await page.emulateMedia({ media: 'print' });
      const texts = page.locator('.printed .own > span');
      await expect(texts).toHaveCount(SHORT_TEXTS.length + HARD_TEXTS.length);
      expect(await texts.evaluateAll(misfitsAmong)).toEqual([]);
      expect((await texts.allTextContents()).slice(0, SHORT_TEXTS.length)).toEqual(SHORT_TEXTS);

      // The word fills the card in either font, so its size tells which one is in use.
      const word = texts.getByText('hedgehog');
      const [{ width }, [size]] = [await word.boundingBox(), await word.evaluateAll(fontSizes)];
      const cardWidth = (await page.locator('.printed .front').first().boundingBox()).width;
      expect(width / cardWidth).toBeGreaterThan(0.9);
      expect(size > 35).toBe(font === 'narrow');
    });

    test('every built-in word fits its card at 320 px, in every language', async ({ page }) => {
      const expectToFit = async (script) => {
        const words = page.locator('[data-card] b');
        await expect(words).toHaveText(Array(24).fill(script));
        const widths = await words.evaluateAll((all) => all.map((word) => word.offsetWidth));
        expect(Math.max(...widths)).toBeLessThan((await card(page, 0).boundingBox()).width);
      };
      await page.goto('#/memory');
      const Deck = { label: 'Picture and word' };
      await startWith(page, { Memorize: true, Pairs: '24', Deck, 'Look at all first': true });
      await expectToFit(/[a-z]/i);
      for (const [name, script] of Object.entries({
        中文: /[\u4e00-\u9fff]/,
        Deutsch: /^[A-Z]/,
        日本語: /[\u3040-\u30ff]/,
      })) {
        await page.goto('#/');
        await page.getByRole('combobox').selectOption(name);
        await page.goto('#/memory');
        await expectToFit(script);
      }
    });
  });
}
