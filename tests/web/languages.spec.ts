// Every page and sheet, in each language, on the smallest phone and in a wide font.
import { expect } from '@playwright/test';
import { misfitsIn } from '../support/misfits.ts';
import {
  LIST,
  SMALLEST_PHONE,
  TOURED,
  tourGames,
  tourLearning,
  tourOf,
  tourRooms,
  wordsIn,
} from '../support/tour.ts';
import { card, PHONE, pairsOn, test } from './fixtures.ts';

const DEVICE = { ...PHONE, viewport: SMALLEST_PHONE };

test.use(DEVICE);

test('each kind of misfit is found', async ({ page }) => {
  await page.setContent(`<meta name="viewport" content="width=320, minimum-scale=1">
    <p style="width: 20px; overflow: hidden">Abgeschnitten</p>
    <p style="width: 20px; overflow: auto" class="list">Rollbar</p>
    <p style="width: 20px; overflow-wrap: anywhere">Zerrissen</p>
    <p><button style="width: 20px">Ausgebrochen</button></p>
    <p><select style="width: 40px"><option>Auswahlliste</option></select></p>
    <p style="margin-left: 300px">Draußen</p>
    <p style="height: 0; margin: 0">Unten</p><div>Oben</div>
    <p>Passend</p>`);
  expect(await page.locator('body').evaluate(misfitsIn)).toEqual([
    'scrolls sideways: html.',
    'scrolls sideways: body.',
    'scrolls sideways: p.list',
    'is cut in its field: Auswahlliste',
    'is cut: Abgeschnitten',
    'splits “Zerrissen”: Zerrissen',
    'leaves its control: Ausgebrochen',
    'leaves the screen: Draußen',
    'lies on “Unten”: Oben',
  ]);
});

function startTour(page) {
  return tourOf(page, page, (name, query) => page.goto(`#/${name}${query ? `?${query}` : ''}`));
}

for (const [language, { tag }] of TOURED) {
  const words = wordsIn(language);

  test.describe(`in ${language}, the words fit`, () => {
    test.use({ locale: tag });

    test('the games, the lessons and the study board', async ({ page }) => {
      const { shell, gomoku, study, studyEditor, explorer, sets } = words;
      const tour = await startTour(page);
      await tourGames(tour, words, async () => {
        for (const index of (await pairsOn(page)).flat())
          await card(page, index).dispatchEvent('click');
      });
      await expect(page.locator('html')).toHaveAttribute('lang', tag);
      const { open, press } = tour;
      await press(shell.share, gomoku.link);
      await press(shell.close);
      await tourLearning(tour, words);

      await open('study?moves=h8', study.steps.first);
      await press(studyEditor.panels.edit, studyEditor.tool);
      await press(studyEditor.panels.details, studyEditor.details.event);
      await press(studyEditor.panels.explorer, explorer.columns.results);
      await press(studyEditor.open, studyEditor.kinds);
      await press(shell.close);
      await press(studyEditor.save, studyEditor.formats.png.note);
      await press(shell.close);
      await press(studyEditor.panels.edit);
      await press(studyEditor.addToSet, sets.addWhere);
      await press(sets.newSet, sets.edit);
      await press(sets.edit, sets.toMove);
    });

    test('the decks and the rooms', async ({ page, browser, baseURL }) => {
      const { shell, decks, deckEditor, whiteboard, online, homework } = words;
      const tour = await startTour(page);
      const { see, open, press } = tour;
      await open('decks', decks.privacy);
      await page.getByLabel(decks.paste).fill(LIST);
      await see(decks.separator);
      await press(decks.edit, deckEditor.addPair);
      for (const [sheet, text] of [
        [deckEditor.media(deckEditor.side(1, decks.sides.a)), deckEditor.choosePhoto],
        [deckEditor.recordWords, deckEditor.recording.side],
        [decks.share, deckEditor.exports.scorm.note],
      ]) {
        await press(sheet, text);
        await press(shell.close);
      }
      await open('decks', decks.whiteboard);
      await press(deckEditor.topics, deckEditor.topicLanguage);
      await press(shell.close);
      await press(decks.whiteboard, whiteboard.runsThrough);
      await press(whiteboard.start, whiteboard.skip);
      await press(whiteboard.skip, whiteboard.team(2));

      const friend = await browser.newPage({
        ...DEVICE,
        locale: tag,
        baseURL,
        reducedMotion: 'reduce',
      });
      const guest = await startTour(friend);
      const join = () => friend.goto(page.url().split('?')[0]);
      await tourRooms(tour, guest, words, join);
      await open('online?game=homework', homework.deadline);
      await press(online.create, homework.showLink);
      await join();
      await guest.see(homework.whoSees);
      await friend.getByLabel(homework.yourName).fill('Mia');
      await guest.press(homework.goOn, homework.hello('Mia'));
      await see(homework.legend);
      await friend.close();
    });
  });
}
