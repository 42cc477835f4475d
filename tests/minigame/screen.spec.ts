import { expect } from '@playwright/test';
import { DARK } from '../../src/client/look/index.ts';
import { fingersOn } from '../support/fingers.ts';
import { test } from './fixtures.ts';

const PAGES = [
  '',
  'gomoku&rule=renju&moves=h8i9j10',
  'memory',
  'learn&lesson=doubleThree',
  'puzzles',
];

for (const [width, height, top, bottom] of [
  [320, 568, 0, 0],
  [390, 844, 47, 34],
]) {
  test(`at ${width}×${height}, no word is under the capsule, the notch or an edge`, async ({
    game,
    page,
  }) => {
    await page.setViewportSize({ width, height });
    for (const query of PAGES) {
      await game.launch(`page=${query}`);
      await game.sees(/成双连五|重新开始|悔棋/);
      const capsule = await page.locator('nav').boundingBox();
      const isHidden = (mark) =>
        mark.x < 0 ||
        mark.x + mark.width > (mark.y < capsule.y + capsule.height ? capsule.x : width) ||
        mark.y < top ||
        mark.y + mark.height > height - bottom;
      expect((await game.texts()).filter(isHidden)).toEqual([]);
    }
  });
}

test('a stone settles and a card turns over several frames, and then none is drawn', async ({
  game,
  page,
}) => {
  await page.clock.install();
  const framesIn = async (ms) => {
    const before = await page.evaluate(() => drawn.frames);
    await page.clock.runFor(ms);
    return (await page.evaluate(() => drawn.frames)) - before;
  };
  for (const [query, spotOf] of [
    ['page=gomoku', async () => (await game.points())('h8')],
    ['page=memory', async () => (await game.deal()).spots[0]],
  ]) {
    await game.launch(query);
    const { x, y } = await spotOf();
    await page.clock.pauseAt(await page.evaluate(() => Date.now() + 5000));
    for (const _ of [1, 2]) await page.touchscreen.tap(x, y);
    expect(await framesIn(1000)).toBeGreaterThan(10);
    await page.clock.resume();
    await page.waitForLoadState('networkidle');
    await game.marks();
    expect(await framesIn(60_000)).toBe(0);
  }
});

test('help scrolls under a finger, which taps nothing, and has its diagrams', async ({
  game,
  page,
}) => {
  await game.launch('page=gomoku');
  await game.tap('玩法');
  await expect.poll(game.pictures).toHaveLength(8);
  expect(await game.words()).not.toContain('复盘');
  const before = await game.spotOf('人机对战');
  await (await fingersOn(page)).tap({ x: 180, y: 400 }, 0, -120);
  expect((await game.spotOf('人机对战')).y).toBeLessThan(before.y - 100);
  await game.tapAt({ x: 100, y: 20 });
  await expect.poll(game.words).not.toContain('人机对战');
  expect(await game.stones()).toBe(0);
});

test('the second half of a double tap does not act on what has appeared', async ({
  game,
  page,
}) => {
  await page.clock.install();
  await game.launch();
  const { x, y } = await game.spotOf('记忆翻牌');
  await page.clock.setFixedTime(Date.now());
  await page.touchscreen.tap(x, y);
  await game.sees('翻开两张牌');
  await page.touchscreen.tap(x, y);
  expect((await game.saved('memory')).record.log).toEqual([]);
  await page.touchscreen.tap(x, y + 40);
  expect((await game.saved('memory')).record.log).toHaveLength(1);
});

test('the theme and the sound are remembered', async ({ game, page }) => {
  await game.launch();
  await game.tapAt({ x: 22, y: 23 });
  await game.tapAt({ x: 66, y: 23 });
  await game.launch('page=gomoku');
  await game.tapAt({ x: 180, y: 300 });
  await game.tapAt({ x: 180, y: 300 });
  expect(await game.stones()).toBe(1);
  expect((await game.marks()).map(({ what }) => what)).toContain(DARK.woodLine);
  expect(await page.evaluate(() => heard.notes)).toBe(0);
});

test('a card that cannot be opened says so, and names no English product', async ({ game }) => {
  await game.launch('page=study');
  await game.sees('这个链接无法打开');
  expect(await game.words()).not.toMatch(/自制牌组|好友对战|打谱/);
  await game.launch('page=memory&deal=1.2&v=9');
  await game.sees('更新版本的游戏');
  await game.back();
  await game.sees('健康游戏忠告');
});

test('the stand-in refuses what a phone lacks', async ({ game, page }) => {
  await game.launch();
  const attempt = (code) =>
    page.evaluate(`{ const pen = wx.createCanvas().getContext('2d'); ${code} }`);
  for (const code of [
    'pen.isPointInPath(0, 0)',
    'pen.roundRect(0, 0, 1, 1)',
    'pen.globalCompositeOperation = "copy"',
    'pen.fillText("🍎", 0, 0)',
    'wx.createImage().src = "a.svg"',
  ])
    await expect(attempt(code)).rejects.toThrow('not promised');
});

test('a flicked list glides on after the finger has left it', async ({ game, page }) => {
  await page.clock.install();
  await game.launch('page=gomoku');
  await game.tap('玩法');
  await expect.poll(game.pictures).toHaveLength(8);
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 5000));
  const heightOfTopic = () =>
    page.evaluate(() => drawn.marks.findLast(({ what }) => what === '人机对战').y);
  await page.mouse.move(180, 400);
  await page.mouse.down();
  await page.clock.runFor(40);
  await page.mouse.move(180, 360);
  // The drag's last frame has been drawn by the time that the finger lifts.
  await page.clock.runFor(40);
  const dragged = await heightOfTopic();
  await page.mouse.up();
  await page.clock.runFor(1000);
  expect(await heightOfTopic()).toBeLessThan(dragged - 100);
});
