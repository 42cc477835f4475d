// A teacher's and a pupil's whole jobs with a word list.
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { expect } from '@playwright/test';
import { strFromU8, unzipSync } from 'fflate';
import { SaxesParser } from 'saxes';
import { startServer } from '../support/command.ts';
import { audit, button, card, cardsIn, exported, PHONE, test } from './fixtures.ts';

const WORDS = { 钢笔: 'pen', 橡皮: 'eraser', 狗: 'dog', 红色: 'red' };
const LIST = Object.entries(WORDS)
  .map(([meaning, word]) => `${word} ${meaning}`)
  .join('\n');

const link = (page, name) => page.getByRole('link', { name, exact: true });

async function paste(page, next, list = LIST) {
  await page.goto('#/decks');
  await page.getByLabel('Paste a word list').fill(list);
  await button(page, next).click();
}

/** Types each word rightly, but for those in `typed`. A miss is asked again, and then typed rightly. */
async function typeAll(page, typed = {}) {
  const mistakes = { ...typed };
  const total = Object.keys(WORDS).length + Object.keys(typed).length;
  for (let done = 0; done < total; done++) {
    await expect(page.getByRole('progressbar')).toHaveAttribute('value', `${done}`);
    const meaning = await page.locator('.asked [role=img]').getAttribute('aria-label');
    await page.getByLabel('Your answer').fill(mistakes[meaning] ?? WORDS[meaning]);
    await page.getByLabel('Your answer').press('Enter');
    if (mistakes[meaning]) await button(page, 'Next').click();
    delete mistakes[meaning];
  }
  return page.locator('.score');
}

/** Gives the page a voice for each of these languages, and lists what it says in `window.said`. */
function lendVoices(page, languages) {
  return page.addInitScript((tags) => {
    window.said = [];
    window.SpeechSynthesisUtterance = class {
      constructor(text) {
        this.text = text;
      }
    };
    speechSynthesis.getVoices = () => tags.map((lang) => ({ lang, localService: true }));
    speechSynthesis.speak = ({ text, lang }) => said.push(`${lang} ${text}`);
  }, languages);
}

/** Serves these files on a site of its own. */
async function otherSite(files) {
  const server = createServer(({ url }, response) => {
    response.setHeader('Content-Type', url.endsWith('.js') ? 'text/javascript' : 'text/html');
    response.end(files[url]?.() ?? '');
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  return { url: `http://127.0.0.1:${server.address().port}`, close: () => server.close() };
}

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a pasted list gets pictures, and its link loads only those', async ({ page, context }) => {
    await paste(page, 'Add pictures');
    await expect(page.getByRole('dialog')).toContainText('3 of 4');
    await audit(page);
    await button(page, 'Done').click();
    await button(page, 'Share').click();
    await expect(page.getByAltText('QR code')).toBeVisible();
    const pupil = await context.newPage();
    const fetched = new Set();
    pupil.on('request', (request) => fetched.add(request.url().split('/pictures/')[1]));
    await pupil.goto(await page.getByLabel('Link', { exact: true }).inputValue());
    for (const index of [0, 1, 2, 3, 4, 5, 6, 7]) await card(pupil, index).tap();
    expect([...fetched].filter(Boolean).toSorted()).toEqual([
      'colour-red.svg',
      'dog.svg',
      'pen.svg',
    ]);
  });

  test('a word that is missed on Monday is due on Tuesday', async ({ page }) => {
    await page.clock.install({ time: new Date(2027, 0, 4, 16) });
    await paste(page, 'Keep');
    await link(page, 'Practise').click();
    await audit(page);
    await link(page, 'Type the answer').click();
    await expect(page.getByLabel('Your answer, in English')).toBeFocused();
    await audit(page);
    await expect(await typeAll(page, { 橡皮: 'razor' })).toHaveText('Score: 75 / 100');
    await button(page, 'Play Memory with these words').click();
    await expect(cardsIn(page, 'hide')).toHaveCount(8);
    await page.clock.setSystemTime(new Date(2027, 0, 5, 8));
    await page.goto('');
    await page.getByRole('link', { name: '1 word due' }).click();
    await link(page, 'Match').click();
    await audit(page);
    await button(page, '橡皮').tap();
    await button(page, 'eraser').tap();
    await expect(page.locator('.score')).toHaveText('Score: 100 / 100');
  });

  test('homework is set, done on another device, and read by its private link', async ({
    page,
    browser,
    baseURL,
  }, testInfo) => {
    const device = async () => (await browser.newContext({ ...PHONE, baseURL })).newPage();
    await paste(page, 'Add pictures');
    await page.goto('#/decks');
    await link(page, 'Homework').click();
    await button(page, 'Get a link').click();
    const address = await page.getByLabel('Link', { exact: true }).inputValue();
    await button(page, 'Show the private link').click();
    const secret = await page.getByLabel('Private link').inputValue();
    expect(page.url()).toBe(`${address}?key=mine`);

    const pupil = await device();
    await pupil.goto(address);
    await pupil.getByLabel('Your name').fill('<b>Mei');
    await button(pupil, 'Go on').click();
    await button(pupil, 'Start').click();
    await expect(await typeAll(pupil, { 狗: 'cat' })).toContainText('75 / 100');

    const home = await device();
    await home.goto(secret);
    await expect(home.getByRole('row', { name: '<b>Mei' })).toContainText('✗ cat');
    await audit(home);
    expect(readFileSync(await exported(home, 'Download as CSV', testInfo), 'utf8')).toContain(
      '"75"',
    );
    await home.getByLabel('Correct a word').selectOption({ index: 3 });
    await home.getByLabel('The right answer').fill('dog / cat');
    await button(home, 'Save the correction').click();
    await page.goto('#/decks');
    await page.getByRole('link', { name: /23:59/ }).click();
    await expect(page.getByRole('row', { name: '<b>Mei' })).toContainText('100');
    await button(home, 'Delete this homework').click();
    await button(home, 'Delete').click();
    await expect(pupil.getByRole('alert')).toContainText('no such room');
  });
});

test('built-in decks speak, and a missing voice is said once and moves no card', async ({
  page,
}) => {
  await lendVoices(page, ['en-GB']);
  await page.goto('#/memory');
  await card(page, 0).click();
  await expect.poll(() => page.evaluate(() => said.join())).toMatch(/^en-GB [a-z]+$/);
  await paste(page, 'Play');
  await expect(cardsIn(page, 'hide')).toHaveCount(8);
  const before = await card(page, 0).boundingBox();
  for (const index of [0, 1, 2, 3, 4]) await card(page, index).click();
  await expect(page.getByRole('alert')).toContainText('no voice for Chinese,');
  expect(await card(page, 0).boundingBox()).toEqual(before);
});

test('words are recorded in a row with the microphone', async ({ page }) => {
  await paste(page, 'Edit');
  await button(page, 'Record the words').click();
  await button(page, 'Record').click();
  for (const next of ['Next word', 'Stop']) {
    await expect(page.getByText('Say it now')).toBeVisible();
    await page.waitForTimeout(700);
    await button(page, next).click();
  }
  await expect(page.getByRole('dialog')).toContainText('2 recorded');
  await page.locator('dialog audio').evaluate((audio) => audio.play());
});

test('the whiteboard can be read from the back of the room, and played by numbers', async ({
  page,
}) => {
  await page.setViewportSize({ width: 1920, height: 1080 });
  await paste(page, 'Keep');
  await link(page, 'Whiteboard').click();
  await page.getByRole('radio', { name: '4' }).check();
  await page.getByLabel('Team 1').fill('The Red Dragons');
  await button(page, 'Start').click();
  await button(page, 'Skip to the game').click();
  await expect(card(page, 6)).toHaveText('7');
  await page.keyboard.press('3');
  await button(page, 'Undo').click();
  await page.keyboard.press('7');
  await page.keyboard.press('Enter');
  await expect(card(page, 6)).toHaveAttribute('data-status', 'view');
  const sizes = await page
    .locator('.figures :is(span, b), .hint')
    .evaluateAll((all) => all.map((each) => Number.parseFloat(getComputedStyle(each).fontSize)));
  expect([sizes.length, Math.min(...sizes) >= 48]).toEqual([9, true]);
  await audit(page);
  await button(page, 'Full screen').click();
  await expect.poll(() => page.evaluate(() => document.fullscreenElement !== null)).toBe(true);
});

test('a SCORM package reports the best score, and goes on where it was left', async ({
  page,
}, testInfo) => {
  await paste(page, 'Add pictures', `Tom & <Jerry>\n\n${LIST}`);
  await button(page, 'Done').click();
  await button(page, 'Share').click();
  await page.getByLabel('Opens with').selectOption('Practice: type');
  const files = unzipSync(readFileSync(await exported(page, 'SCORM package', testInfo)));
  const texts = [];
  const manifest = new SaxesParser({ xmlns: true });
  manifest.on('text', (text) => text.trim() && texts.push(text));
  manifest.write(strFromU8(files['imsmanifest.xml'])).close();
  expect(texts).toEqual(['ADL SCORM', '1.2', 'Tom & <Jerry>', 'Tom & <Jerry>']);

  const library = join(
    dirname(createRequire(import.meta.url).resolve('scorm-again')),
    'scorm12.js',
  );
  const platform = await otherSite({
    '/scorm.js': () => readFileSync(library),
    '/index.html': () => files['index.html'],
    '/': () => '<script src="scorm.js"></script><body></body>',
  });
  await page.goto(platform.url);
  /** Ends the visit that is open, and begins the next with what the platform has kept. */
  const visit = () =>
    page.evaluate(() => {
      document.querySelector('iframe')?.remove();
      const ended = window.API && {
        cmi: API.renderCMIToJSONObject().cmi,
        isFinished: API.isTerminated(),
        errors: window.errors,
      };
      const { suspend_data, core: { lesson_status, score } = {} } = ended?.cmi ?? {};
      window.API = new Scorm12API({});
      window.errors = [];
      if (ended) API.loadFromJSON({ cmi: { suspend_data, core: { lesson_status, score } } });
      const set = API.LMSSetValue.bind(API);
      API.LMSSetValue = (name, value) =>
        set(name, value) === 'true' ? 'true' : `${!errors.push(name)}`;
      document.body.innerHTML = '<iframe src="index.html" width="800" height="600"></iframe>';
      return ended;
    });
  const sco = page.frameLocator('iframe');
  await visit();
  await expect(await typeAll(sco, { 狗: '猫' })).toHaveText('Score: 75 / 100');
  await button(sco, 'Try these again').click();
  await expect(await typeAll(sco, { 狗: 'cat', 红色: 'blue' })).toHaveText('Score: 50 / 100');
  await button(sco, 'Try these again').click();
  await button(sco, 'I don’t know').click();
  expect(await visit()).toMatchObject({
    errors: [],
    isFinished: true,
    cmi: {
      core: {
        lesson_status: 'completed',
        score: { raw: '75' },
        session_time: expect.stringMatching(/^00:\d\d:\d\d$/),
      },
    },
  });
  await expect(sco.getByRole('progressbar')).toHaveAttribute('value', '1');
  expect((await visit()).cmi.core).toMatchObject({
    lesson_status: 'completed',
    score: { raw: '75' },
  });
  platform.close();
});

test('the embed code plays on a site that the server names', async ({ page }) => {
  let code = '';
  const school = await otherSite({ '/': () => code });
  const server = await startServer(['--allow-framing', school.url]);
  await page.goto(`${server.url}#/decks`);
  await page.getByLabel('Paste a word list').fill(LIST);
  await button(page, 'Keep').click();
  await button(page, 'Share').click();
  code = await page.getByLabel('Embed code').inputValue();
  await page.goto(school.url);
  await expect(cardsIn(page.frameLocator('iframe'), 'hide')).toHaveCount(8);
  school.close();
  await server.stop();
});

test.describe('with the service worker', () => {
  test.use({ serviceWorkers: 'allow' });

  test('all of a deck’s pictures are kept for offline play, and no others', async ({ page }) => {
    await page.goto('#/decks');
    await button(page, 'Starter topics').click();
    await button(page, 'Colours').click();
    const kept = () =>
      page.evaluate(async () =>
        (await (await caches.open('pairfive-pictures')).keys()).map(({ url }) => url),
      );
    await expect
      .poll(async () => (await kept()).filter((url) => url.includes('colour-')).length, {
        timeout: 60_000,
      })
      .toBe(11);
    expect((await kept()).length).toBeLessThan(30);
  });
});
