import { expect } from '@playwright/test';
import { GOMOKU, MEMORY, test } from './fixtures.ts';

test('a game and its undone moves survive the program being destroyed', async ({ phone }) => {
  await phone.launch(GOMOKU);
  await phone.place('h8i9j10');
  await phone.button('悔棋').tap();
  await phone.launch();
  await phone.screen.getByRole('link', { name: '五子棋' }).tap();
  await expect(phone.stones).toHaveCount(2);
  await phone.button('恢复').tap();
  await expect(phone.point('j10')).toHaveClass(/black/);
});

test('with storage full, a message shows and play goes on, across pages too', async ({
  phone,
  page,
}) => {
  await phone.launch(GOMOKU);
  await page.evaluate(() => {
    const { keys } = wx.getStorageInfoSync();
    const used = keys.map((key) => JSON.stringify(wx.getStorageSync(key))).join('').length;
    for (let key = 0; key < 10; key++)
      wx.setStorageSync(`${key}`, 'x'.repeat(2 ** 20 - 2 - (key === 0 ? used : 0)));
  });
  await phone.place('h8');
  await expect(phone.notice).toContainText('存储空间已满');
  await page.getByRole('button', { name: 'Back' }).tap();
  await phone.screen.getByRole('link', { name: '五子棋' }).tap();
  await expect(phone.stones).toHaveCount(1);
  await page.evaluate(() => wx.removeStorageSync('0'));
  await phone.place('i9');
  await expect(phone.notice).toHaveCount(0);
  expect((await phone.saved('gomoku')).log).toEqual(['h8', 'i9']);
});

test('with storage cleared in play, a message shows and the game is saved again', async ({
  phone,
  page,
}) => {
  await phone.launch(`${GOMOKU}?moves=h8`);
  await page.evaluate(() => wx.clearStorageSync());
  await phone.place('i9');
  await expect(phone.notice).toContainText('存储已被清空');
  await phone.launch(GOMOKU);
  await expect(phone.stones).toHaveCount(2);
});

for (const damage of ['{"version":1,"da', { not: 'text' }]) {
  test(`the corrupt save ${JSON.stringify(damage)} is set aside`, async ({ phone, page }) => {
    await phone.launch();
    await page.evaluate((value) => wx.setStorageSync('pairfive.gomoku', value), damage);
    await phone.launch(GOMOKU);
    await expect(phone.notice).toContainText('存档已损坏');
    await phone.button('知道了').tap();
    await phone.place('h8');
    await expect(phone.stones).toHaveCount(1);
    expect(await page.evaluate(() => wx.getStorageSync('pairfive.gomoku.damaged.1'))).not.toBe('');
  });
}

const OFFLINE = { errMsg: 'loadSubpackage:fail' };

test('a path to no page leads home, with a message', async ({ phone }) => {
  await phone.launch('/pages/gomoku/gom');
  await expect(phone.notice).toContainText('这个链接无法打开');
  await expect(phone.screen.getByRole('link')).toHaveCount(10);
});

test('the language and the vibration are remembered', async ({ phone, page }) => {
  await phone.launch();
  await phone.screen.getByRole('checkbox', { name: '振动' }).tap();
  await phone.button('English').tap();
  await phone.launch(`${GOMOKU}?moves=h8h9i8i9j8j9k8k9`);
  await phone.place('l8');
  await expect(phone.modal).toContainText('Black wins');
  expect(await page.evaluate(() => traffic.vibrations)).toEqual([]);
});

for (const [locale, title] of Object.entries({
  'en-GB': 'Gomoku',
  'fr-FR': '五子棋',
  ja: '五目並べ',
})) {
  test.describe(`WeChat in ${locale}`, () => {
    test.use({ locale });
    test(`calls the game ${title}`, async ({ phone, page }) => {
      await phone.launch(GOMOKU);
      await expect(page.getByRole('heading')).toHaveText(title);
    });
  });
}

test('a language that cannot be fetched gives way to English, and can be picked later', async ({
  phone,
  page,
}) => {
  await phone.launch();
  await phone.fail('require.async', OFFLINE);
  await phone.button('Deutsch').tap();
  await expect(phone.notice).toContainText('这部分未能加载');
  await phone.fail('require.async');
  await phone.button('Deutsch').tap();
  await expect(phone.screen.getByText('Von einem KI-Modell übersetzt')).toBeVisible();

  await page.addInitScript(
    (failure) => Object.assign(window, { failuresAtLaunch: { 'require.async': failure } }),
    OFFLINE,
  );
  await phone.launch(GOMOKU);
  await expect(phone.notice).toContainText('could not be loaded');
  await phone.place('h8');
  await expect(phone.screen.getByText('White to move').first()).toBeVisible();
});

test('the theme follows the phone', async ({ phone, page }) => {
  await phone.launch();
  const body = phone.screen.locator('body');
  await expect(body).toHaveCSS('background-color', 'rgb(246, 241, 231)');
  await page.emulateMedia({ colorScheme: 'dark' });
  await expect(body).toHaveCSS('background-color', 'rgb(25, 22, 19)');
});

for (const [width, height] of [
  [320, 568],
  [430, 932],
  [768, 1024],
  [1024, 768],
]) {
  test(`both games fit ${width}×${height} without scrolling`, async ({ phone, page }) => {
    await page.setViewportSize({ width, height });
    const paths = ['size=2x2', 'size=5x6', 'couples=13', 'couples=200'].map(
      (q) => `${MEMORY}?${q}`,
    );
    for (const path of [`${GOMOKU}?size=20&rule=renju`, ...paths]) {
      await phone.launch(path);
      const overflow = await phone.screen
        .locator('html')
        .evaluate((root) => [root.scrollWidth - innerWidth, root.scrollHeight - innerHeight]);
      expect(overflow, path).toEqual([0, 0]);
    }
  });
}

test('the preview takes away what phones lack', async ({ phone, page }) => {
  const names = ['Intl', 'TextEncoder', 'TextDecoder', 'URL', 'structuredClone', 'window', 'JSON'];
  await page.route('**/package.json', async (route) => {
    const program = await (await route.fetch()).json();
    const types = names.map((name) => `typeof ${name}`);
    program.files['app.js'] += `;wx.setStorageSync('types', [${types}]);`;
    await route.fulfill({ json: program });
  });
  await phone.launch();
  const types = await page.evaluate(() => wx.getStorageSync('types'));
  expect(names.filter((_, place) => types[place] !== 'undefined')).toEqual(['JSON']);
});
