import fc from 'fast-check';
import { expect, test } from 'vitest';
import { testApp } from '../../../tests/support/host.ts';
import { userOf } from '../../../tests/support/user.ts';
import { Dealer } from '../../decks/dealer.ts';
import { matches } from '../../games/memory/cards.ts';
import { createMemoryPage } from './index.ts';
import { playDeck } from './own-deck/index.ts';

const deckOf = (lines, more) => ({
  title: 'Words',
  pairs: lines.map((line) => line.split(',')).map(([a, b]) => ({ a: { text: a }, b: { text: b } })),
  styles: { a: {}, b: {} },
  credits: [],
  ...more,
});
const numbered = (count) => Array.from({ length: count }, (_, n) => `q${n},a${n}`);

async function play(deck, options) {
  const world = testApp(options);
  const kept = [{ id: 'mine', deck, number: 1 }];
  const said = [];
  const dealer = new Dealer(() => kept, world.host.random);
  const device = { openDealer: async () => dealer, say: ({ text }) => said.push(text) };
  await playDeck(world.app, device, dealer, 'mine');
  const user = userOf(await createMemoryPage(world.app, device), { page: 'memory' });
  const saved = () => world.savedOn('memory');
  const cards = () => saved().record.setup.cards;
  const words = () => cards().map(({ face }) => saved().options.deck.faces[face].text);
  const tap = (...wanted) => {
    for (const word of wanted) user.send({ type: 'tapCard', index: words().indexOf(word) });
  };
  return {
    ...world,
    user,
    device,
    kept,
    said,
    cards,
    words,
    tap,
    screen: () => user.screen().game,
  };
}

test.each(['a cake', 'a mistake'])('the first "make" card goes with "%s"', async (partner) => {
  const { tap, words, screen } = await play(
    deckOf(['make,a cake', 'make,a mistake', 'do,homework']),
  );
  expect(words()).toHaveLength(6);
  tap('make', partner);
  expect(
    screen()
      .rows.flat()
      .filter(({ status }) => status === 'show'),
  ).toHaveLength(2);
});

test('on any board, cards match exactly if the deck pairs their words', async () => {
  const word = fc.constantFrom(...'uvwxyz');
  const lines = fc.array(fc.tuple(word, word).map(String), { minLength: 2, maxLength: 10 });
  await fc.assert(
    fc.asyncProperty(lines, fc.nat(), async (list, seed) => {
      const { cards, words } = await play(deckOf(list), { seed });
      const shown = words();
      for (const [one, card] of cards().entries()) {
        for (const [other, second] of cards().entries()) {
          const [a, b] = [shown[one], shown[other]];
          // Two "make" cards are no pair, even if the deck has "make, make" elsewhere.
          if (one === other || (a === b && card.side)) continue;
          expect(matches(card, second)).toBe(
            list.includes(`${a},${b}`) || list.includes(`${b},${a}`),
          );
        }
      }
    }),
    { numRuns: 300 },
  );
});

test('pairs that clash take turns', async () => {
  const { user, words, tap } = await play(deckOf(['make,a cake', 'make,a mistake', 'bake,a cake']));
  const seen = new Set(words());
  expect(seen.size).toBe(3);
  tap(words()[0]);
  user.press('New game');
  expect(new Set([...seen, ...words()]).size).toBe(4);
});

test('a large deck is gone through a part at a time', async () => {
  const { user, words, tap } = await play(deckOf(numbered(40)));
  const seen = [];
  for (let part = 0; part < 4; part++) {
    seen.push(...words());
    tap(words()[0]);
    user.press('New game');
  }
  expect(new Set(seen).size).toBe(80);
});

test('missed pairs are listed first, and come back in the next part', async () => {
  const { user, words, tap, wait, screen } = await play(deckOf(numbered(40)));
  const questions = words().filter((word) => word.startsWith('q'));
  const [missed, second, third] = questions;
  tap(missed, second);
  wait(2000);
  tap(missed, third);
  wait(2000);
  for (const question of questions) tap(question, question.replace('q', 'a'));
  wait(500);
  const [{ heading, pairs }] = screen().result.groups;
  expect([heading, pairs.map(({ faces }) => faces.map(({ name }) => name))]).toEqual([
    'Missed at first',
    [[missed, missed.replace('q', 'a')]],
  ]);
  user.press('New game');
  expect(words().filter((word) => questions.includes(word))).toEqual([missed]);
});

test('an edit shows in the next game, and a deleted deck can still be resumed and replayed', async () => {
  const { user, kept, words, tap, storage, device, screen } = await play(
    deckOf(['dog,Hund', 'cat,Katze']),
  );
  kept[0] = { ...kept[0], deck: deckOf(['dog,chien', 'cat,chat']) };
  expect(words()).toContain('Hund');
  user.press('New game');
  kept.pop();
  tap('dog');
  const { app, notices } = testApp({ storage });
  const reloaded = userOf(await createMemoryPage(app, device), { page: 'memory' });
  expect(reloaded.screen().game).toEqual(screen());
  expect(notices()).toEqual([]);
  user.press('New game');
  expect(words().sort()).toEqual(['cat', 'chat', 'chien', 'dog']);
});

test.each([
  { Game: 'Fruit Matcher', Rows: '2', Columns: '4' },
  { Game: 'Memorize', Pairs: '4' },
  { Game: 'Gentle', Pairs: '4' },
])('$Game plays with it, repeating pairs to fill', async (answers) => {
  const { user, words } = await play(deckOf(['dog,Hund', 'cat,Katze']));
  await user.startWith(answers);
  expect(words().filter((word) => word === 'Hund')).toHaveLength(2);
});

test('the options offer it beside the built-in decks', async () => {
  const { user } = await play(deckOf(numbered(8)));
  await user.startWith({ Deck: 'Fruit' });
  await user.startWith({ Deck: 'Words' });
  expect(user.screen().subtitle).toBe('8 pairs · Words');
});

test('a second tap on a spoken card says it again, and changes nothing else', async () => {
  const styles = { a: {}, b: { language: 'de' } };
  const { user, tap, wait, said, screen, app } = await play(
    deckOf(['dog,Hund', 'cat,Katze'], { styles }),
  );
  await user.startWith({ 'A wrong pair shows': 'until I tap' });
  tap('cat', 'Hund');
  wait(5000);
  const before = screen();
  tap('Hund');
  expect([said, screen()]).toEqual([['Hund', 'Hund'], before]);
  app.change({ cues: false });
  tap('Hund');
  expect(said).toHaveLength(2);
});

test('each side has its own back, and a side alone is matched with its twin', async () => {
  const styles = { a: { back: '#111111' }, b: { back: '#222222' } };
  const { words, screen } = await play(deckOf(['dog,Hund', 'owl,', ','], { styles }));
  const backs = screen()
    .rows.flat()
    .map(({ back, index }) => `${words()[index]} ${back}`);
  expect(backs.sort()).toEqual(['Hund #222222', 'dog #111111', 'owl #111111', 'owl #111111']);
});
