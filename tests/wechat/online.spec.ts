import { expect } from '@playwright/test';
import { buildMiniProgram } from '../../scripts/wechat/build.ts';
import { startPreview } from '../../scripts/wechat/server.ts';
import { order } from '../online/support/wire.ts';
import { startServer, temporaryFolder } from '../support/command.ts';
import { MP3 } from '../support/decks.ts';
import { memoryRoom, ownDeck } from '../support/room-setups.ts';
import { SMALLEST_PHONE, tourRooms, wordsIn } from '../support/tour.ts';
import { button, card, point, stones } from '../web/fixtures.ts';
import { solveBoard, uploadPhotos } from '../web/rooms.ts';
import { phoneIn, test as withoutServer } from './fixtures.ts';

const ONLINE = '/pages/online/online';

/** A mini program built for a server of its own, and a browser beside it. */
const test = withoutServer.extend({
  server: [
    async ({ browserName: _ }, use) => {
      const server = await startServer();
      await use(server);
      await server.stop();
    },
    { scope: 'worker' },
  ],
  preview: [
    async ({ server }, use) => {
      const folder = temporaryFolder();
      await buildMiniProgram(folder.path, server.url);
      const preview = await startPreview(folder.path, 0, server.url);
      await use(preview);
      preview.stop();
      folder.remove();
    },
    { scope: 'worker' },
  ],
  web: async ({ browser, server }, use) => {
    const context = await browser.newContext({ baseURL: server.url, locale: 'en-GB' });
    await use(await context.newPage());
    await context.close();
  },
});

async function setHidden(page, hidden) {
  await page.frames()[1].evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, hidden);
}

test('the host leaves to send the invitation, and comes back to a friend on the web', async ({
  page,
  phone,
  web,
}) => {
  await phone.launch();
  await phone.screen.getByRole('link', { name: '好友对战' }).tap();
  await phone.button('创建房间').tap();
  await phone.button('发给好友').tap();
  const path = await phone.sharedPath();
  const code = await phone.screen.locator('.code').textContent();
  await setHidden(page, true);
  await web.goto('#/online');
  await web.getByLabel('Have a code?').fill(code);
  await button(web, 'Join').click();
  await expect(web.locator('.players')).toContainText('Away');

  await setHidden(page, false);
  await expect(phone.screen.getByRole('dialog')).toBeHidden();
  for (const [black, white] of [
    ['h8', 'a1'],
    ['i8', 'a2'],
    ['j8', 'a3'],
    ['k8', 'a5'],
  ]) {
    await phone.place(black);
    await expect(point(web, black)).toHaveAttribute('data-stone', 'black');
    await point(web, white).click();
    await expect(phone.point(white)).toHaveClass(/white/);
  }
  await phone.launch(path);
  await expect(phone.stones).toHaveCount(8);
  await button(web, 'Offer draw').click();
  await phone.button('拒绝').tap();
  await phone.place('l8');
  await expect(web.getByRole('dialog')).toContainText('You lose');
  await phone.screen.getByRole('link', { name: '复盘' }).tap();
  await expect(page.locator('#title')).not.toHaveText('五子棋');
  await page.locator('#back').tap();
  await phone.button('再来一局').tap();
  await button(web, 'Rematch').click();
  await expect(stones(web)).toHaveCount(0);
  await expect(web.getByRole('heading', { name: 'Your move' })).toBeVisible();
});

test('a pupil in WeChat races with the photos of a teacher on the web', async ({ phone, web }) => {
  await uploadPhotos(web);
  await phone.launch(`${ONLINE}?room=${web.url().split('/').pop()}`);
  await phone.screen.getByLabel('昵称').locator('input').fill('小明');
  await phone.button('保存').tap();
  await expect(web.locator('.racers')).toContainText('小明');
  await button(web, 'Start the race').click();
  await phone.card(0).tap();
  await expect(phone.card(0).locator('img')).toHaveJSProperty('naturalWidth', 480);
  await solveBoard(phone.screen.locator('.card'), 'tap');
  await expect(web.getByRole('heading', { name: 'Results' })).toBeVisible();
  await phone.button('看看大家').tap();
  await expect(phone.screen.getByText('你的名次：1 人中第 1 名')).toBeVisible();
});

test('a teacher in WeChat runs a race, and sends the results to a chat', async ({
  page,
  phone,
  web,
  server,
}) => {
  await phone.launch(`${ONLINE}?game=race`);
  await phone.button('创建房间').tap();
  await phone.button('复制链接').tap();
  const link = await phone.sharedPath();
  expect(link).toContain(`${server.url}#/room/`);
  await web.goto(link);
  await expect(phone.screen.getByText('1 人已就绪').last()).toBeVisible();
  await phone.button('开始比赛').tap();
  await card(web, 0).click();
  await phone.button('结束比赛').tap();
  await phone.button('结束').tap();
  await phone.button('成绩（CSV）').tap();
  await expect(page.getByRole('dialog')).toContainText('"1","玩家 1","0","0","0"');

  // Cancelling is no failure, and so opens no message.
  await page.getByRole('button', { name: 'Cancel' }).tap();
  await phone.fail('shareFileMessage', { errMsg: 'shareFileMessage:fail not supported' });
  await phone.button('成绩（CSV）').tap();
  await expect(phone.modal).toHaveText(/无法把文件发到聊天.*not supported/s);
});

test('each refusal by WeChat is explained, and the next try works', async ({ page, phone }) => {
  const expectModal = async (words) => {
    await expect(phone.modal).toContainText(words);
    await page.getByRole('button', { name: '知道了' }).tap();
  };
  await phone.launch();
  await phone.fail('navigateTo', { errMsg: 'navigateTo:fail loadSubpackage' });
  await phone.screen.getByRole('link', { name: '好友对战' }).tap();
  await expectModal('无法加载该页面');
  await phone.fail('navigateTo', { errMsg: 'navigateTo:fail webview count limit exceed' });
  await phone.screen.getByRole('link', { name: '好友对战' }).tap();

  await phone.fail('getRandomValues', { errMsg: 'getRandomValues:fail' });
  await phone.button('创建房间').tap();
  await expect(phone.notice).toContainText('随机密钥');
  await page.evaluate((path) => pages.redirect(path), `${ONLINE}?room=bcdfgh`);
  await expect(phone.notice).toContainText('随机密钥');
  await phone.fail('getRandomValues');

  await phone.fail('connectSocket', { errMsg: 'connectSocket:fail url not in domain list' });
  await page.evaluate((path) => pages.redirect(path), `${ONLINE}?room=bcdfgh`);
  await expect(phone.notice.first()).toContainText('合法域名');

  await phone.launch(ONLINE);
  await phone.button('创建房间').tap();
  for (const [cause, words] of [
    ['api scope is not declared in the privacy agreement', '没有声明剪切板'],
    ['privacy permission is not authorized', '再点一次并同意'],
    ['system error', '微信无法复制链接'],
  ]) {
    await phone.fail('setClipboardData', { errMsg: `setClipboardData:fail ${cause}` });
    await phone.button('复制链接').tap();
    await expectModal(words);
  }
  await phone.fail('setClipboardData');
  await phone.button('复制链接').tap();
  expect(await phone.sharedPath()).toContain('#/room/');
});

test('a sound that cannot be fetched or played says which', async ({ phone, web, server }) => {
  const sound = '0123456789abcdef';
  const deck = ownDeck(['ab', 'cd'].map((pair) => [...pair].map((text) => ({ text, sound }))));
  const { id } = await order(server, {
    setup: memoryRoom({ deck, pairs: 2 }),
    onlyWatches: true,
    files: { [sound]: Buffer.from(MP3).toString('base64') },
  });
  await phone.launch(`${ONLINE}?room=${id}`);
  await phone.button('只观战').waitFor();
  await web.goto(`#/room/${id}`);
  await expect(phone.screen.getByText('空位')).toHaveCount(0);
  await phone.card(0).tap();
  await expect(phone.notice).toContainText('无法播放');
  await phone.fail('audio', { errCode: 10002, errMsg: 'network error' });
  await phone.card(1).tap();
  await expect(phone.notice.last()).toContainText('声音下载失败');
});

withoutServer('built without a server, online play says what it needs', async ({ phone }) => {
  for (const path of [ONLINE, `${ONLINE}?room=bcdfgh`]) {
    await phone.launch(path);
    await expect(phone.notice).toContainText('需要 Pairfive 服务器');
  }
});

test('a pupil does homework with pictures that was set on the web', async ({ phone, web }) => {
  await web.goto('#/online?game=homework');
  await web.getByLabel('To word').fill('2');
  await web.getByRole('radio', { name: 'Match' }).check();
  await button(web, 'Get a link').click();
  await web.waitForURL(/room/);
  await phone.launch(`${ONLINE}?room=${/room\/(\w+)/.exec(web.url())[1]}`);
  await phone.screen.locator('input').fill('小美');
  await phone.button('继续').tap();
  await phone.button('开始').tap();
  await expect(phone.screen.locator('.tile img').first()).toHaveAttribute(
    'src',
    /rooms\/\w+\/files/,
  );
  for (const [done, name] of ['apple', 'banana'].entries()) {
    await expect(phone.screen.locator('.tile.matched')).toHaveCount(2 * done);
    for (const column of [0, 1]) await phone.button(name).nth(column).tap();
  }
  await expect(web.getByRole('row', { name: '小美' })).toContainText('100');
});

// German has the longest words.
test('in German, the words fit the rooms on the smallest phone', async ({ browser, preview }) => {
  const device = { viewport: SMALLEST_PHONE, hasTouch: true, locale: 'de' };
  const pages = [await browser.newPage(device), await browser.newPage(device)];
  const phones = pages.map((page) => phoneIn(page, preview.url));
  const [host, guest] = await Promise.all(phones.map((phone) => phone.startTour()));
  await tourRooms(host, guest, wordsIn('de'), async () => {
    const code = await phones[0].screen.locator('.code').first().textContent();
    await phones[1].launch(`${ONLINE}?room=${code.replace(/\s/g, '')}`);
  });
  await Promise.all(pages.map((page) => page.close()));
});
