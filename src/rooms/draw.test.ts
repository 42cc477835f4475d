import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ownDeck } from '../../tests/support/room-setups.ts';
import { range } from '../core/list.ts';
import { seededRandom } from '../core/random.ts';
import { pairsOf } from '../decks/deck-source.ts';
import { canBeCleared } from '../games/memory/cards.ts';
import { deckOf, nextDraw } from './draw.ts';

function stockOf(total, pairs) {
  const whole = ownDeck(range(total).map((n) => [`a${n}`, `b${n}`]));
  const deck = { ...whole, pairs: whole.pairs.slice(0, pairs) };
  return { deck, later: whole.pairs.slice(pairs), pairs };
}

const firstOf = ({ deck, pairs }) => ({ cards: pairsOf(deck).slice(0, pairs).flat() });
const facesOf = ({ cards }) => cards.map(({ face }) => face);

test.each([
  ['a user’s', stockOf(26, 10)],
  ['a built-in', { deck: 'letters', pairs: 10 }],
])('perfect games show all 26 pairs of %s deck in three boards', (_, stock) => {
  const draws = [firstOf(stock)];
  for (const seed of [1, 2]) draws.push(nextDraw(stock, draws.at(-1), [], seededRandom(seed)));
  expect(new Set(draws.flatMap(facesOf)).size).toBe(stock.later ? 52 : 26);
});

test('missed pairs come back, the worst first, and take at most half of a board', () => {
  const stock = stockOf(30, 10);
  const missed = pairsOf(stock.deck).toReversed();
  const { pairs } = nextDraw(stock, firstOf(stock), missed, seededRandom(1));
  expect(pairs.map(({ a }) => a / 2)).toEqual([9, 8, 7, 6, 5, 10, 11, 12, 13, 14]);
});

test('whatever words a deck’s pairs share, a board is full and accepts just the right answers', () => {
  const link = fc.record({ a: fc.nat(7), b: fc.nat(7) });
  fc.assert(
    fc.property(fc.array(link, { maxLength: 12 }), fc.nat(), (later, seed) => {
      const stock = { ...stockOf(4, 3), later };
      const all = [...stock.deck.pairs, ...later];
      const isRight = (a, b) => all.some((p) => `${[p.a, p.b].sort()}` === `${[a, b].sort()}`);
      const draw = nextDraw(stock, firstOf(stock), [], seededRandom(seed));
      expect([draw.cards.length, canBeCleared(draw.cards)]).toEqual([6, true]);
      const { pairs } = deckOf(stock.deck, draw);
      for (const one of pairs)
        for (const other of pairs) expect(isRight(one.a, other.b)).toBe(one.group === other.group);
    }),
  );
});
