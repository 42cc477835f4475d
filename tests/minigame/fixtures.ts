import { expect } from '@playwright/test';
import { startGamePreview } from '../../scripts/minigame/server.ts';
import { middleOf } from '../../src/apps/minigame/canvas/box.ts';
import { CARD, LIGHT } from '../../src/client/look/index.ts';
import { arrange } from '../../src/client/memory/arrangement.ts';
import { PRESETS } from '../../src/games/memory/presets.ts';
import { test as base, savedOn } from '../wechat/fixtures.ts';

const GRADIENT = '[object CanvasGradient]';
/** Two taps in one place are a double tap until this has passed. */
const DOUBLE_TAP_MS = 500;

/** Every test runs the built files by touch, and fails on an error or a warning. */
export const test = base.extend({
  gamePreview: [
    async ({ browserName: _ }, use) => {
      const preview = await startGamePreview('dist/minigame');
      await use(preview);
      preview.stop();
    },
    { scope: 'worker' },
  ],
  game: ({ page, gamePreview, faults: _ }, use) => use(gameIn(page, gamePreview.url)),
});

/** It knows the screen only by what was drawn on it. */
function gameIn(page, url) {
  let latest = { x: 0, y: 0, at: 0 };
  const marks = async () => {
    await page.waitForFunction(() => window.drawn?.marks.length > 1 && !drawn.isDue);
    return page.evaluate(() => drawn.marks);
  };
  const texts = async () => (await marks()).filter(({ call }) => call === 'fillText');
  const words = async () => (await texts()).map(({ what }) => what).join('');
  const sees = (text) => expect.poll(words).toMatch(text);
  const board = async () => (await marks()).find(({ what }) => what === GRADIENT);
  /** A person who taps something new where they have just tapped takes a moment first. */
  async function tapAt({ x, y }) {
    const wait = latest.at + DOUBLE_TAP_MS - Date.now();
    if (wait > 0 && Math.hypot(x - latest.x, y - latest.y) < 30) await page.waitForTimeout(wait);
    await page.touchscreen.tap(x, y);
    latest = { x, y, at: Date.now() };
  }
  async function spotOf(text, nth = -1) {
    await sees(text);
    const isIt = ({ what }) => (text instanceof RegExp ? text.test(what) : what === text);
    return middleOf((await texts()).filter(isIt).at(nth));
  }
  /** The grid is found from its lines, so any size and margin will do. */
  async function points() {
    const lines = (await marks()).filter(
      ({ call, what }) => call === 'stroke' && what === LIGHT.woodLine,
    );
    const xs = lines.filter(({ width }) => width === 0).map(({ x }) => x);
    const ys = lines.filter(({ height }) => height === 0).map(({ y }) => y);
    return (name) => ({ x: xs[name.charCodeAt(0) - 97], y: ys.at(-Number(name.slice(1))) });
  }
  const saved = (name) => savedOn(page, name);
  return {
    ...{ marks, texts, words, sees, board, spotOf, tapAt, points, saved },
    /** Starts the game afresh, from WeChat's list or from a share card. */
    async launch(query = '') {
      await page.goto(`${url}?${query}`);
      await marks();
    },
    tap: async (text, nth) => tapAt(await spotOf(text, nth)),
    /** The first icon that is drawn is the one that leads back. */
    back: async () => tapAt(middleOf((await marks()).find(({ call }) => call === 'stroke'))),
    async place(moves) {
      const pointAt = await points();
      for (const { x, y } of moves.match(/[a-z]\d+/g).map(pointAt)) {
        await page.touchscreen.tap(x, y);
        await page.touchscreen.tap(x, y);
      }
    },
    async stones() {
      const [wood, ...others] = (await marks()).filter(({ what }) => what === GRADIENT);
      return others.filter(({ y }) => y < wood.y + wood.height).length;
    },
    /** Where each card of a new game is, and the places of each pair, read from the saved deal. */
    async deal() {
      const backs = [CARD.back, CARD.memorizeBack, CARD.gentleBack];
      const drawn = (await marks()).filter(({ what }) => backs.includes(what)).map(middleOf);
      const { options, record } = await saved('memory');
      const places = arrange({ ...PRESETS[options.preset], ...options }, page.viewportSize());
      const byRows = places.toSorted((one, other) => one.row - other.row);
      const spots = places.map((place) => drawn[byRows.indexOf(place)]);
      const pairs = record.setup.cards.map(({ pair }) => pair);
      const found = [...new Set(pairs)].map((pair) => [
        pairs.indexOf(pair),
        pairs.lastIndexOf(pair),
      ]);
      return { spots, pairs: found };
    },
    pictures: async () =>
      (await marks()).filter(({ call }) => call === 'drawImage').map(({ what }) => what),
    /** The share card that is on offer. */
    async card() {
      const dialog = page.getByRole('dialog');
      const [title, query] = [
        await dialog.locator('h1').textContent(),
        await dialog.locator('p').textContent(),
      ];
      const size = await dialog.locator('img').evaluate(async (image) => {
        await image.decode();
        return [image.naturalWidth, image.naturalHeight];
      });
      await page.getByRole('button', { name: 'Cancel' }).tap();
      return { title, query, size };
    },
  };
}
