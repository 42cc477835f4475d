import fc from 'fast-check';
import { expect, test } from 'vitest';
import { referenceLines } from '../../../tests/support/reference.ts';
import { range } from '../../core/list.ts';
import { seededRandom } from '../../core/random.ts';
import { err, unwrap } from '../../core/result.ts';
import { deal, matches, twins } from './cards.ts';
import { memory } from './game.ts';
import { flip } from './rules.ts';
import { grade, score } from './score.ts';

const cardsOf = (faces) => [...faces].map((face) => twins(String(face))[0]);
const deckOf = (size) => range(size).map((n) => twins(String(n)));

function playThrough(cards, flips, seats = 1) {
  let state = unwrap(memory.start({ cards, seats }));
  const codes = [...flips].map((index) => {
    const flipped = flip(state, Number(index));
    state = flipped.state;
    return flipped.outcome;
  });
  return { state, codes, attempts: state.attempts, mistakes: state.mistakes, score: score(state) };
}

test.each([
  ['luck makes no mistake', 'aabb', '0123', '1214', 2, 0, 100],
  ['a known picture is free as the second card', 'abcabc', '0123031425', '1313121214', 5, 0, 100],
  ['missing a twin that was seen is a mistake', 'abab', '01230213', '13131214', 4, 1, 75],
  ['so is turning the same card first again', 'abab', '01030213', '13131214', 4, 1, 75],
  ['a card that is up is not turned', 'aabb', '0010233', '1020140', 2, 0, 100],
])('%s', (_, faces, flips, codes, attempts, mistakes, points) => {
  expect(playThrough(cardsOf(faces), flips)).toMatchObject({
    codes: [...codes].map(Number),
    attempts,
    mistakes,
    score: points,
  });
});

test('every reference game agrees', (context) => {
  const games = referenceLines(context, 'memory/fruit-matcher-scores.jsonl');
  expect(games).toHaveLength(60);
  for (const { deck, flips, codes, attempts, mistakes, score } of games) {
    expect(playThrough(cardsOf(deck), flips)).toMatchObject({ codes, attempts, mistakes, score });
  }
});

test('the score is rounded down exactly', () => {
  expect(score({ attempts: 50, mistakes: 21 })).toBe(58);
  expect(score({ attempts: 3, mistakes: 1 })).toBe(66);
  expect([100, 99, 50, 49].map(grade)).toEqual(['amazing', 'great', 'great', 'poor']);
});

test('a match earns another turn, and the most pairs win', () => {
  const status = (flips) => memory.status(playThrough(cardsOf('aabbcc'), flips, 3).state);
  expect(status('01')).toEqual({ kind: 'playing', seat: 0 });
  expect(status('0124')).toEqual({ kind: 'playing', seat: 1 });
  expect(status('01242345')).toEqual({ kind: 'over', winners: [1] });
});

test('a tie has several winners', () => {
  const { state } = playThrough(cardsOf('aabbccdd'), '0123464567', 2);
  expect(memory.status(state)).toEqual({ kind: 'over', winners: [0, 1] });
});

test('any two equal cards match, and either "make" matches either partner', () => {
  expect(playThrough(cardsOf('aaaa'), '0312').codes).toEqual([1, 2, 1, 4]);
  const make = { face: 'make', pair: 'make', side: 'a' };
  const cake = { face: 'a cake', pair: 'make', side: 'b' };
  const mistake = { face: 'a mistake', pair: 'make', side: 'b' };
  expect(playThrough([make, cake, make, mistake], '02130321').codes.join('')).toBe('13131214');
});

test.each([
  [{ cards: cardsOf('aabc'), seats: 1 }, 'unmatchedCard'],
  [{ cards: cardsOf('aa'), seats: 1 }, 'badSize'],
  [{ cards: cardsOf('aabb'), seats: 5 }, 'badSeats'],
  [{ cards: cardsOf('aabb'), seats: 1.5 }, 'badSeats'],
])('a setup that cannot be played is refused (%#)', (setup, cause) => {
  expect(memory.start(setup)).toEqual(err(cause));
});

test.each(['', '4', '-1', '1.0', 'a'])('"%s" is no move', (move) => {
  expect(memory.apply(playThrough(cardsOf('aabb'), '').state, move)).toEqual(err('noSuchCard'));
});

test('whatever is flipped, the view shows at most two unmatched cards and hides the rest', () => {
  fc.assert(
    fc.property(fc.integer(), fc.array(fc.nat(11), { size: 'large' }), (seed, flips) => {
      const cards = deal(deckOf(4), 6, seededRandom(seed));
      const { state } = playThrough(cards, flips, 2);
      const { places, open, won, attempts, mistakes } = memory.view(state);
      const unmatchedUp = range(12).filter((n) => places[n].card && places[n].owner === null);
      expect(unmatchedUp).toEqual([...open].sort((a, b) => a - b));
      expect(open.length).toBeLessThanOrEqual(2);
      if (open.length === 2) expect(matches(cards[open[0]], cards[open[1]])).toBe(false);
      expect(won[0] + won[1] + mistakes).toBeLessThanOrEqual(attempts);
    }),
  );
});

test('a deal repeats no picture until the deck runs out', () => {
  const count = fc.integer({ min: 2, max: 40 });
  fc.assert(
    fc.property(count, count, fc.integer(), (size, pairs, seed) => {
      const cards = deal(deckOf(size), pairs, seededRandom(seed));
      const uses = range(size).map((n) => cards.filter(({ face }) => face === `${n}`).length / 2);
      expect(cards).toHaveLength(2 * pairs);
      expect(Math.max(...uses) - Math.min(...uses)).toBeLessThanOrEqual(1);
      expect(memory.start({ cards, seats: 1 }).ok).toBe(true);
    }),
  );
});

test('repeated easy games draw from the whole of a large deck', () => {
  const random = seededRandom(1);
  const cards = range(800).flatMap(() => deal(deckOf(200), 3, random));
  expect(new Set(cards.map(({ face }) => face)).size).toBe(200);
});
