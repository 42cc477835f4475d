import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { PICTURES } from '../../src/decks/pictures.ts';
import { startServer, temporaryFolder } from '../support/command.ts';
import { HAS_NGINX, startNginx } from '../support/nginx.ts';
import { audit, test as base, button, card, exported, PHONE, point, stones } from './fixtures.ts';
import { solveBoard, uploadPhotos } from './rooms.ts';

/** `device()` gives a page with storage of its own. */
const test = base.extend({
  device: async ({ browser }, use) => {
    const contexts = [];
    const faults = [];
    await use(async (options) => {
      contexts.push(await browser.newContext(options));
      contexts.at(-1).on('weberror', (error) => faults.push(error.error().message));
      return contexts.at(-1).newPage();
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(faults).toEqual([]);
  },
});

const heading = (page, name) => page.getByRole('heading', { name, exact: true });
const invitation = (page) => page.getByRole('dialog', { name: 'Invite' });

async function invite(maker, friend) {
  await friend.goto(await invitation(maker).getByLabel('Link', { exact: true }).inputValue());
  await expect(invitation(maker)).toBeHidden();
}

async function play(pages, moves) {
  for (const [place, move] of moves.split(' ').entries()) {
    await point(pages[place % 2], move).click();
    for (const page of pages) await expect(point(page, move)).toHaveAttribute('data-stone');
  }
}

test('from the link to a win, its review and a rematch, with a spectator', async ({
  page,
  device,
}) => {
  const [friend, spectator] = [await device(), await device()];
  await page.goto('#/gomoku?moves=a1');
  await page.goto('#/gomoku?online=new');
  await expect(page).toHaveURL(/#\/room\/\w{20}$/);
  await audit(page);
  await invite(page, friend);
  await spectator.goto(page.url());
  await button(friend, 'Nickname').click();
  await friend.getByRole('textbox').fill('<b>Bo</b>');
  await button(friend, 'Save').click();
  await expect(page.locator('.players')).toContainText('<b>Bo</b>Connected');
  await expect(page.getByText('1 watching')).toBeVisible();

  for (const idle of [friend, spectator]) await point(idle, 'o15').click();
  await play([page, friend, spectator], 'h8 h9 i8 i9');
  await expect(button(page, 'Hint')).toBeHidden();
  await expect(page.getByRole('link', { name: 'Review' })).toBeHidden();
  await button(page, 'Undo').click();
  await expect(friend.locator('.prompt')).toHaveText('Player 1 asks to undo i8.');
  await audit(friend);
  await button(friend, 'Accept').click();
  await expect(stones(page)).toHaveCount(2);
  await play([page, friend, spectator], 'i8 a1 j8 a2 k8 a3 l8');
  for (const [who, title] of [
    [page, 'You win'],
    [friend, 'You lose'],
    [spectator, 'Player 1 wins'],
  ]) {
    await expect(who.getByRole('dialog')).toContainText(title);
  }

  await page.getByRole('link', { name: 'Review' }).click();
  await expect(page).toHaveURL(/#\/study$/);
  await expect(stones(page)).not.toHaveCount(0);
  await button(friend, 'Rematch').click();
  await page.goBack();
  await expect(page.getByRole('dialog')).toContainText('<b>Bo</b> wants a rematch');
  await button(page, 'Rematch').click();
  await expect(stones(friend)).toHaveCount(0);
  await play([friend, page], 'g7');
  await expect(point(page, 'g7')).toHaveAttribute('data-stone', 'black');

  // The game on this device has been left alone all along.
  await page.goBack();
  await expect(stones(page)).toHaveCount(1);
  await expect(point(page, 'a1')).toHaveAttribute('data-stone', 'black');
});

test('a reload, a second tab and a killed server all bring the seat and the board back', async ({
  page,
  context,
  device,
}) => {
  const folder = temporaryFolder();
  let server = await startServer(['--data', folder.path]);
  try {
    const friend = await device();
    // Plain HTTP on a LAN, where a browser withholds most of `crypto`.
    await page.goto(`http://classroom.test:${server.port}/#/gomoku?online=new`);
    await invite(page, friend);
    await play([page, friend], 'h8 h9');
    await page.reload();
    const tab = await context.newPage();
    await tab.goto(page.url());
    await play([tab, friend, page], 'i8 i9');

    const before = await point(page, 'h8').boundingBox();
    await server.stop('SIGKILL');
    await point(page, 'j8').click();
    await expect(page.getByRole('alert')).toContainText('No connection');
    expect(await point(page, 'h8').boundingBox()).toEqual(before);
    await expect(stones(page)).toHaveCount(4);
    server = await startServer(['--data', folder.path, '--port', server.port]);
    for (const each of [page, tab, friend]) await expect(stones(each)).toHaveCount(5);
    await expect(page.getByRole('alert')).toBeHidden();
  } finally {
    await server.stop();
    folder.remove();
  }
});

test('Swap2 with clocks, by touch, on a phone whose own clock is wrong', async ({
  page,
  device,
}) => {
  const phone = await device({ ...PHONE });
  await phone.clock.setSystemTime(Date.now() + 600_000);
  await page.goto('');
  await page.getByRole('link', { name: 'Play a friend' }).click();
  await page.getByLabel('Opening rule').selectOption({ label: 'Swap2' });
  await page.getByLabel('Clock').selectOption({ label: '10 min + 5 s' });
  await audit(page);
  await button(page, 'Get a link').click();
  await invite(page, phone);
  for (const move of ['h8', 'h9', 'i9']) await play([page, phone], move);
  await button(phone, 'Black').tap();
  await play([page, phone], 'g7');
  await point(phone, 'j10').tap();
  await point(phone, 'j10').tap();
  await expect(point(page, 'j10')).toHaveAttribute('data-stone', 'black');
  await expect(phone.getByRole('timer').first()).toHaveText(/^9:5\d$/);
  await button(phone, 'Resign').tap();
  await button(phone.locator('.state'), 'Resign').tap();
  await expect(page.getByRole('dialog')).toContainText('You winBlack resigned.');
});

test('in Memory, no frame names a card that has not been turned', async ({ page, device }) => {
  const friend = await device();
  const frames = [];
  for (const each of [page, friend]) {
    each.on('websocket', (socket) =>
      socket.on('framereceived', ({ payload }) => frames.push(payload)),
    );
  }
  await page.goto('#/online?game=memory');
  await button(page, 'Get a link').click();
  await invite(page, friend);
  await card(page, 0).click();
  await expect(card(friend, 0)).toHaveAttribute('data-status', 'view');
  await friend.reload();
  const face = await friend.locator('[data-face]').getAttribute('data-face');
  const named = PICTURES.fruit.filter((id) => frames.join().includes(`"${id}"`));
  expect(named).toEqual([face]);
  await audit(friend);
});

test('a class race with photos, from the code on the projector to the spreadsheet', async ({
  page,
  device,
}, testInfo) => {
  const [pupil, rude] = [await device({ viewport: PHONE.viewport }), await device()];
  await uploadPhotos(page);
  await pupil.goto(new URL('#/online', page.url()).href);
  await pupil.getByLabel('Have a code?').fill(await page.locator('.invitation b').textContent());
  await pupil.keyboard.press('Enter');
  await expect(pupil).toHaveURL(page.url());
  await pupil.getByRole('textbox', { name: 'Nickname' }).fill('@Mei');
  await expect(page.locator('.racers')).toContainText('@Mei');
  await rude.goto(page.url());
  await button(page, 'Remove Player 2').click();
  await button(page.getByRole('dialog'), 'Remove').click();
  await expect(rude.getByText('The teacher has removed your name.')).toBeVisible();
  await audit(page);

  await button(page, 'Start the race').click();
  await card(pupil, 0).click();
  await expect(card(pupil, 0).locator('img')).toHaveJSProperty('naturalWidth', 480);
  await solveBoard(pupil.locator('[data-card]'));
  await expect(pupil.getByRole('dialog')).toContainText('Place 1/1');
  await expect(heading(page, 'Results')).toBeVisible();
  await audit(page);
  const csv = readFileSync(await exported(page, 'Results (CSV)', testInfo), 'utf8');
  expect(csv).toContain(`"1","'@Mei","2"`);
});

test('a teacher at 127.0.0.1 invites to the server’s address on the network, if it has one', async ({
  page,
}) => {
  await page.goto('#/gomoku?online=new');
  await expect(invitation(page)).toContainText('works only on this device');
  await page.route('**/rooms', (route) =>
    route.fulfill({ json: { lanSite: 'http://192.0.2.7:5555/' } }),
  );
  await page.reload();
  await expect(invitation(page).getByRole('textbox')).toHaveValue(
    /^http:\/\/192\.0\.2\.7:5555\/#\/room\//,
  );
  await expect(invitation(page)).not.toContainText('works only on this device');
});

test('a wrong link or code says so', async ({ page }) => {
  for (const name of ['bcdfgh', 'b'.repeat(20), 'nonsense!', '']) {
    await page.goto(`#/room/${name}`);
    await expect(page.getByRole('alert')).toContainText('There is no such room');
  }
  await page.getByRole('link', { name: 'Type a code' }).click();
  await page.getByLabel('Have a code?').fill('hello');
  await button(page, 'Join').click();
  await expect(page.getByRole('alert')).toContainText('6 letters and digits');
});

test('behind the documented nginx, with TLS and a sub-path', async ({ device }) => {
  test.skip(!HAS_NGINX, 'nginx is not installed');
  const server = await startServer(['--behind-proxy']);
  const nginx = await startNginx(server.port);
  try {
    const options = { baseURL: nginx.url, ignoreHTTPSErrors: true };
    const [maker, friend] = [await device(options), await device(options)];
    await maker.goto(`${nginx.url.slice(0, -1)}#/gomoku?online=new`);
    await invite(maker, friend);
    expect(friend.url()).toMatch(/^https:.*\/school\/games\/#\/room\//);
    await play([maker, friend], 'h8 h9');
    await friend.reload();
    await play([maker, friend], 'i8 i9');

    await uploadPhotos(maker);
    await friend.goto(maker.url());
    await button(maker, 'Start the race').click();
    await card(friend, 0).click();
    await expect(card(friend, 0).locator('img')).toHaveJSProperty('naturalWidth', 480);
  } finally {
    await Promise.all([nginx.stop(), server.stop()]);
  }
});
