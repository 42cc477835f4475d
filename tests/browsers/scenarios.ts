// What a person does most, in the two engines that the other tests do not use.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { By, type WebDriver } from 'selenium-webdriver';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { startServer, temporaryFolder } from '../support/command.ts';
import { deckWithSounds } from '../support/sounds.ts';
import { BROWSERS } from './browsers.ts';
import { button, card, eventually, Person, point } from './person.ts';

/** For this long after a tap, WebKit plays any sound. */
const TAP_LASTS_MS = 5000;

let server: Awaited<ReturnType<typeof startServer>>;
beforeAll(async () => {
  server = await startServer();
});
afterAll(() => server.stop());

for (const { name, needs } of BROWSERS.filter(({ isInstalled }) => !isInstalled))
  process.stderr.write(
    `SKIPPED: the tests in ${name}. They need ${needs}: see docs/browsers.md.\n`,
  );

for (const { name, isInstalled, start } of BROWSERS) {
  // The two browsers run side by side, and each takes its scenarios in turn.
  describe
    .runIf(isInstalled)
    .concurrent(name, () => describe('', { concurrent: false }, () => scenarios(start)));
}

function scenarios(start) {
  let folder: ReturnType<typeof temporaryFolder>;
  let driver: WebDriver;
  let person: Person;
  beforeAll(async () => {
    folder = temporaryFolder();
    driver = await start(folder.path);
    person = new Person(driver);
  });
  afterAll(async () => {
    await driver?.quit();
    folder.remove();
  });

  const expectCount = (selector, count) =>
    eventually(async () => expect(await person.count(selector)).toBe(count));

  /** The board is in the window, and takes most of its width or height. */
  async function expectFilling(selector) {
    const { x, y, width, height } = await person.find(selector).getRect();
    const [right, bottom] = await person.run(() => [innerWidth, innerHeight]);
    expect(Math.min(x, y, right - x - width, bottom - y - height)).toBeGreaterThanOrEqual(0);
    expect(Math.max(width / right, height / bottom)).toBeGreaterThan(0.6);
  }

  async function openDeck() {
    await person.open(`${server.url}#/decks`);
    await person.find('input[type=file]').sendKeys(folder.write('in.pairfive', deckWithSounds()));
  }

  /** Notes whether each sound that the page asks for plays. */
  function listen() {
    const { play } = HTMLMediaElement.prototype;
    window.heard = [];
    HTMLMediaElement.prototype.play = function () {
      const playing = play.call(this);
      playing.then(
        () => heard.push('played'),
        ({ name }) => heard.push(name),
      );
      return playing;
    };
  }

  const expectHeard = () =>
    eventually(async () => expect(await person.run(() => heard)).toEqual(['played']));

  test('Memory turns a card, keeps it over a reload, and starts a new game from Options', async () => {
    await person.open(`${server.url}#/memory?size=3x4`);
    await expectFilling('.cards');
    await person.click(card(5));
    await person.find(`${card(5)} img`);
    await driver.navigate().refresh();
    await person.find(`${card(5)}[data-status=view]`);
    await person.click(button('Options'));
    await person.click('.sheet [type=submit]');
    await expectCount('.sheet, [data-status=view]', 0);
  });

  test('Gomoku is played to a win', async () => {
    await person.open(`${server.url}#/gomoku?moves=h8a1i8a2j8a3k8a4`);
    await expectFilling('.board');
    await person.click(point('l8'));
    expect(await person.find('dialog').getText()).toContain('Black wins');
  });

  test('the computer answers, and the game is there after a reload', async () => {
    await person.open(`${server.url}#/gomoku?computer=white`);
    await person.click(point('h8'));
    await expectCount('[data-stone]', 2);
    await driver.navigate().refresh();
    await expectCount('[data-stone]', 2);
  });

  test('a deck’s long text shows whole in the editor, and the deck is downloaded', async () => {
    await openDeck();
    await person.click(button('Edit'));
    await person.find('.pair textarea').sendKeys('!');
    const [shown, whole] = await person.run(() => {
      const { clientHeight, scrollHeight } = document.querySelector('.pair textarea');
      return [clientHeight, scrollHeight];
    });
    expect(whole).toBeGreaterThan(60);
    expect(shown).toBeGreaterThanOrEqual(whole - 1);
    await person.click(button('Share'));
    await person.click(button('Spreadsheet'));
    await eventually(() =>
      expect(readFileSync(join(folder.path, 'Sounds.csv'), 'utf8')).toContain('!'),
    );
  });

  test('a card’s sound plays, and in a room the opponent hears it too', async () => {
    await openDeck();
    await person.click(button('Play'));
    await person.run(listen);
    await person.click(card(0));
    await expectHeard();

    await person.open(`${server.url}#/online?game=memory`);
    await person.click(By.xpath('//option[starts-with(., "Sounds")]'));
    await person.click(button('Get a link'));
    const link = await person.find('.invitation input').getAttribute('value');
    const maker = await driver.getWindowHandle();
    await driver.switchTo().newWindow('window');
    const friend = await driver.getWindowHandle();
    // Under another name the site has other storage, and so this is another player.
    await person.open(link.replace('127.0.0.1', 'localhost'));
    await person.find(card(0));
    await person.click('h1');
    await person.run(listen);
    await driver.sleep(TAP_LASTS_MS);
    await driver.switchTo().window(maker);
    await person.click(card(0));
    await driver.switchTo().window(friend);
    await person.find(`${card(0)}[data-status=view]`);
    await expectHeard();
  });

  test('a page that is left in the middle of a save does not hold up the next one', async () => {
    await person.open(`${server.url}#/gomoku?moves=a1`);
    await person.find(point('h8'));
    await person.run(() => {
      const { put } = IDBObjectStore.prototype;
      IDBObjectStore.prototype.put = function (...details) {
        const stayBusy = () => this.count().addEventListener('success', stayBusy);
        stayBusy();
        document.body.dataset.saving = '';
        return put.apply(this, details);
      };
    });
    await person.click(point('h8'));
    await person.find('[data-saving]');
    await person.open(`${server.url}#/gomoku`);
    await expectCount('[data-stone]', 2);
  });

  test('the explorer indexes a file, and has it on the next visit', async () => {
    await person.open(`${server.url}#/study?moves=b2`);
    await person.click(button('Explorer'));
    await person.find('.explorer details[open]');
    await person.run((text) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], 'games.txt'));
      const field = document.querySelector('.explorer [type=file]');
      field.files = dataTransfer.files;
      field.dispatchEvent(new Event('change', { bubbles: true }));
    }, 'b2c3d4\nb2b3d4');
    await eventually(async () => expect(await person.count('.explorer tbody tr')).toBe(2));
    await person.open(`${server.url}#/study?moves=n2m3`);
    await eventually(async () => expect(await person.count('.explorer tbody tr')).toBe(1));
  });
}
