import { expect } from '@playwright/test';
import { fingersOn, freezeAnimations, middleOf } from '../support/fingers.ts';
import { MEMORY, test } from './fixtures.ts';

/** Opens two pairs, each in its own row, with these cards turned. */
async function openGame(phone, flips) {
  await phone.launch(
    `${MEMORY}?deal=0.0.2.2&flips=${flips}&preset=memorize&deck=letters&columns=2&ids=1.26&players=person&effect=flip&reveal=500&v=1`,
  );
  await expect(phone.screen.locator('.card')).toHaveCount(4);
}

test('a card takes a tap while a thumb rests, and a tap that slides', async ({ phone, page }) => {
  await openGame(phone, '');
  const fingers = await fingersOn(page);
  await fingers.press(1, await middleOf(phone.card(3)));
  await page.waitForTimeout(100);
  await fingers.tap(await middleOf(phone.card(0)));
  await fingers.lift(1);
  await fingers.tap(await middleOf(phone.card(1)), 25, 0);
  await expect(phone.screen.locator('.card.show')).toHaveCount(2);
  await expect(phone.screen.locator('.card.hide')).toHaveCount(2);
});

test('neither a late tap nor a double tap presses what has just appeared', async ({
  phone,
  page,
}) => {
  await openGame(phone, '0.1.2');
  const fingers = await fingersOn(page);
  const thaw = await freezeAnimations(page);
  await fingers.tap(await middleOf(phone.card(3)));
  const { x, y } = await middleOf(phone.button('再来一局'));
  const overCard = { x: x + 60, y };
  await fingers.tap(overCard);
  await thaw();
  await phone.button('再来一局').tap({ trial: true });
  await expect(phone.screen.getByRole('dialog')).toContainText('得分：100');

  await page.clock.setFixedTime(Date.now());
  await fingers.tap(overCard);
  await expect(phone.screen.locator('.card.hide')).toHaveCount(4);
  await fingers.tap(overCard);
  await page.clock.setFixedTime(Date.now() + 600);
  await expect(phone.screen.locator('.card.hide')).toHaveCount(4);
  await fingers.tap(overCard);
  await expect(phone.screen.locator('.card.view')).toHaveCount(1);
});

test('Back closes a sheet, and only then leaves the game', async ({ phone, page }) => {
  await phone.launch(MEMORY);
  await phone.button('选项').tap();
  await phone.screen.getByRole('dialog').waitFor();
  await page.locator('#back').tap();
  await expect(phone.screen.getByRole('dialog')).toHaveCount(0);
  await expect(phone.screen.locator('.card')).toHaveCount(12);
  await page.locator('#back').tap();
  await expect(phone.screen.locator('.card')).toHaveCount(0);
});
