import fc from 'fast-check';
import { expect, test } from 'vitest';
import { textDeck } from '../../tests/support/decks.ts';
import { seededRandom } from '../core/random.ts';
import { Dealer } from './dealer.ts';

const numbered = (count, from = 0) =>
  Array.from({ length: count }, (_, n) => [`q${from + n}`, `a${from + n}`]);

/** Someone who begins each game with the deck's Play button. */
function playerOf(pairs, seed = 1) {
  const kept = [{ id: 'mine', deck: textDeck(pairs), number: 1 }];
  const dealer = new Dealer(() => kept, seededRandom(seed));
  return {
    edit: (edited) => kept.splice(0, 1, { ...kept[0], deck: textDeck(edited) }),
    /** Gives the board's pairs as text. `misses` is asked about each, with its place on the board. */
    play(size, misses = () => false, isOver = true) {
      const part = dealer.next(dealer.beginningOf('mine'), size);
      const words = part.pairs.map(({ a, b }) => nameOf([part.faces[a].text, part.faces[b].text]));
      const missed = part.pairs.filter((_, place) => misses(words[place], place));
      dealer.played(
        part,
        missed.map(({ group }) => `${group}`),
        isOver,
      );
      return words;
    },
  };
}

const nameOf = (pair) => [...pair].sort().join();
const anyMisses = fc.oneof(fc.constant([true]), fc.array(fc.boolean(), { minLength: 1 }));

/** Checks that every run of `bound` games shows every pair, whatever is missed. */
function expectAllWithin(bound, pairs, { size, misses, seed }) {
  const { play } = playerOf(pairs, seed);
  let asked = 0;
  const boards = Array.from({ length: 3 * bound }, () =>
    play(size, () => misses[asked++ % misses.length]),
  );
  for (let from = 0; from + bound <= boards.length; from++)
    expect(new Set(boards.slice(from, from + bound).flat())).toEqual(new Set(pairs.map(nameOf)));
}

test('every pair comes within as many games as half a board needs for the whole deck', () => {
  const player = fc.record({
    size: fc.integer({ min: 2, max: 12 }),
    misses: anyMisses,
    seed: fc.nat(),
  });
  fc.assert(
    fc.property(fc.integer({ min: 2, max: 30 }), player, (count, how) =>
      expectAllWithin(Math.ceil(count / Math.floor(how.size / 2)), numbered(count), how),
    ),
    { numRuns: 60 },
  );
});

test('however its pairs clash, every pair comes within as many games as the deck has pairs', () => {
  const word = fc.constantFrom(...'uvwxyz');
  const pairs = fc.array(fc.tuple(word, word), { minLength: 2, maxLength: 10 });
  const player = fc.record({
    size: fc.integer({ min: 2, max: 6 }),
    misses: anyMisses,
    seed: fc.nat(),
  });
  fc.assert(fc.property(pairs, player, (list, how) => expectAllWithin(list.length, list, how)));
});

test('missed pairs take half of the next board, and the rest of them come after', () => {
  const { play } = playerOf(numbered(40));
  const missed = play(10, () => true);
  const again = [play(10), play(10), play(10)].map((board) =>
    board.filter((pair) => missed.includes(pair)),
  );
  expect(again.map(({ length }) => length)).toEqual([5, 5, 0]);
  expect(new Set(again.flat())).toEqual(new Set(missed));
});

test('a miss stands until a game with that pair is finished', () => {
  const { play } = playerOf(numbered(40));
  const [missed] = play(10, (_, place) => place === 0);
  expect(play(10, () => false, false)).toContain(missed);
  expect(play(10)).toContain(missed);
  expect(play(10)).not.toContain(missed);
});

test('the round goes on when pairs are removed, added, moved and swapped', () => {
  const { play, edit } = playerOf(numbered(30));
  const first = play(10);
  const edited = [...numbered(5, 30), ...numbered(25, 5)].map(([a, b]) => [b, a]).reverse();
  edit(edited);
  const rest = edited.map(nameOf).filter((pair) => !first.includes(pair));
  expect(play(rest.length).sort()).toEqual(rest.sort());
});
