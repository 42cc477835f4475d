import { expect } from '@playwright/test';
import { HARD_TEXTS, listOf, SHORT_TEXTS } from '../support/card-texts.ts';
import { FONTS, misfitsAmong, useFont } from '../support/fonts.ts';
import { test } from './fixtures.ts';

test.use({ viewport: { width: 320, height: 568 } });

for (const font of FONTS) {
  test(`in a ${font} font, the estimated text fits its card`, async ({ phone, page }) => {
    const texts = [...SHORT_TEXTS.slice(0, 6), ...SHORT_TEXTS.slice(-6), ...HARD_TEXTS];
    await useFont(page, font);
    await phone.launch('/pages/decks/decks');
    await phone.screen.locator('textarea').fill(listOf(texts));
    await phone.button('开始玩').tap();
    await expect(phone.screen.locator('.card')).toHaveCount(texts.length);
    for (const index of (await phone.pairs()).flat()) await phone.card(index).tap();
    const shown = phone.screen.locator('.card .own');
    await expect(shown).toHaveCount(texts.length);
    // A card that is still turning has no true size.
    await shown.first().evaluate(() => {
      for (const animation of document.getAnimations()) animation.finish();
    });
    expect(await shown.evaluateAll(misfitsAmong)).toEqual([]);
  });
}
