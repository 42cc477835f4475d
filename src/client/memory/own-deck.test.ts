import fc from 'fast-check';
import { expect, test } from 'vitest';
import { testApp } from '../../../tests/support/host.ts';
import { Dealer } from '../../decks/dealer.ts';
import { matches } from '../../games/memory/cards.ts';
import { MemoryPresenter } from './autosave.ts';
import { MemoryOptionsForm } from './options.ts';

const deckOf = (lines, more) => ({
  title: 'Words',
  pairs: lines.map((line) => line.split(',')).map(([a, b]) => ({ a: { text: a }, b: { text: b } })),
  styles: { a: {}, b: {} },
  credits: [],
  ...more,
});
const numbered = (count) => Array.from({ length: count }, (_, n) => `q${n},a${n}`);

function play(deck, options) {
  const world = testApp(options);
  const shelf = [{ id: 'mine', deck, number: 1 }];
  const said = [];
  const presenter = new MemoryPresenter(world.app);
  new Dealer(
    () => shelf,
    world.app.host.random,
    ({ text }) => said.push(text),
  ).play(shelf[0], presenter);
  const cards = () => presenter.round.saved().record.setup.cards;
  const words = () => cards().map(({ face }) => presenter.round.options.deck.faces[face].text);
  const tap = (...wanted) => {
    for (const word of wanted) presenter.round.tap(words().indexOf(word));
  };
  return {
    ...world,
    shelf,
    said,
    presenter,
    cards,
    words,
    tap,
    screen: () => presenter.round.screen(),
  };
}

test.each(['a cake', 'a mistake'])('the first "make" card goes with "%s"', (partner) => {
  const { tap, words, screen } = play(deckOf(['make,a cake', 'make,a mistake', 'do,homework']));
  expect(words()).toHaveLength(6);
  tap('make', partner);
  expect(
    screen()
      .rows.flat()
      .filter(({ status }) => status === 'show'),
  ).toHaveLength(2);
});

test('on any board, cards match exactly if the deck pairs their words', () => {
  const word = fc.constantFrom(...'uvwxyz');
  const lines = fc.array(fc.tuple(word, word).map(String), { minLength: 2, maxLength: 10 });
  fc.assert(
    fc.property(lines, fc.nat(), (list, seed) => {
      const { cards, words } = play(deckOf(list), { seed });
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

test('pairs that clash take turns', () => {
  const { presenter, words } = play(deckOf(['make,a cake', 'make,a mistake', 'bake,a cake']));
  const seen = new Set(words());
  expect(seen.size).toBe(3);
  presenter.restart();
  expect(new Set([...seen, ...words()]).size).toBe(4);
});

test('a large deck is gone through a part at a time', () => {
  const { presenter, words } = play(deckOf(numbered(40)));
  const seen = [];
  for (let part = 0; part < 4; part++) {
    seen.push(...words());
    presenter.restart();
  }
  expect(new Set(seen).size).toBe(80);
});

test('missed pairs are listed first, and come back in the next part', () => {
  const { presenter, words, tap, wait, screen } = play(deckOf(numbered(40)));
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
    'Missed',
    [[missed, missed.replace('q', 'a')]],
  ]);
  presenter.restart();
  expect(words().filter((word) => questions.includes(word))).toEqual([missed]);
});

test('an edit shows in the next game, and a deleted deck can still be resumed and replayed', () => {
  const { presenter, shelf, words, tap, storage } = play(deckOf(['dog,Hund', 'cat,Katze']));
  shelf[0] = { ...shelf[0], deck: deckOf(['dog,chien', 'cat,chat']) };
  expect(words()).toContain('Hund');
  presenter.restart();
  shelf.pop();
  tap('dog');
  const { app, notices } = testApp({ storage });
  expect(new MemoryPresenter(app).round.screen()).toEqual(presenter.round.screen());
  expect(notices()).toEqual([]);
  presenter.restart();
  expect(words().sort()).toEqual(['cat', 'chat', 'chien', 'dog']);
});

test.each(['fruitMatcher', 'memorize', 'gentle'])(
  '%s plays with it, repeating pairs to fill',
  (preset) => {
    const { presenter, words } = play(deckOf(['dog,Hund', 'cat,Katze']));
    presenter.submit({ ...presenter.form, preset, rows: '2', columns: '4', pairs: '4' });
    expect(words().filter((word) => word === 'Hund')).toHaveLength(2);
  },
);

test('the options offer it beside the built-in decks', () => {
  const { presenter, screen } = play(deckOf(numbered(8)));
  presenter.submit({ ...presenter.form, deck: 'fruit' });
  const form = new MemoryOptionsForm(presenter);
  const { field, answer } = form
    .rows()
    .flat()
    .find((control) => control.field.label === 'Deck');
  answer(`${field.choices.findIndex(({ name }) => name === 'Words')}`);
  form.submit();
  expect(screen().subtitle).toBe('8 pairs · Words');
});

test('a second tap on a spoken card says it again, and changes nothing else', () => {
  const styles = { a: {}, b: { language: 'de' } };
  const { presenter, tap, wait, said, screen, app } = play(
    deckOf(['dog,Hund', 'cat,Katze'], { styles }),
  );
  presenter.submit({ ...presenter.form, revealMs: null });
  tap('cat', 'Hund');
  wait(5000);
  const before = screen();
  tap('Hund');
  expect([said, screen()]).toEqual([['Hund', 'Hund'], before]);
  app.change({ cues: false });
  tap('Hund');
  expect(said).toHaveLength(2);
});

test('each side has its own back, and a side alone is matched with its twin', () => {
  const styles = { a: { back: '#111111' }, b: { back: '#222222' } };
  const { words, screen } = play(deckOf(['dog,Hund', 'owl,', ','], { styles }));
  const backs = screen()
    .rows.flat()
    .map(({ back, index }) => `${words()[index]} ${back}`);
  expect(backs.sort()).toEqual(['Hund #222222', 'dog #111111', 'owl #111111', 'owl #111111']);
});
