// The pages that need no server, in each language, on the smallest phone and in a wide font.
import { LIST, SMALLEST_PHONE, TOURED, tourGames, tourLearning, wordsIn } from '../support/tour.ts';
import { test } from './fixtures.ts';

for (const [language, { tag }] of TOURED) {
  test.describe(`in ${language}`, () => {
    test.use({ locale: tag, viewport: SMALLEST_PHONE, reducedMotion: 'reduce' });

    test('the words fit every page', async ({ phone }) => {
      const words = wordsIn(language);
      const { decks } = words;
      const tour = await phone.startTour();
      await tourGames(tour, words, async () => {
        for (const index of (await phone.pairs()).flat()) await phone.card(index).tap();
      });
      await tourLearning(tour, words);
      await tour.open('decks', decks.paste);
      await phone.screen.locator('textarea').fill(LIST);
      await tour.see(decks.separator);
      await tour.press(decks.keep, decks.practise);
    });
  });
}
