import { expect, test } from 'vitest';
import { range } from '../core/list.ts';
import { seededRandom } from '../core/random.ts';
import { LISTINGS } from './bank.ts';
import { chooseNext, dailyPuzzle } from './choose.ts';
import { History } from './history.ts';

const MINUTE = 60_000;
const tried = (puzzle, minute, isSolved, rating = 800) => ({
  puzzle,
  at: minute * MINUTE,
  isSolved,
  rating,
});
const others = (count, minute) => range(count).map((n) => tried(`other${n}`, minute, true));

test('only the first try at a rated puzzle moves the rating', () => {
  const ratingAfter = (...tries) => new History(tries).rating;
  const missed = ratingAfter(tried('a', 0, false));
  expect(ratingAfter(tried('a', 0, true)) - 800).toBe(800 - missed);
  expect(missed).toBeLessThan(800);
  expect(ratingAfter(...range(20).map((n) => tried(`${n}`, 0, false, 350)))).toBe(400);
  expect(ratingAfter(tried('a', 0, false), tried('a', 60, true), tried('a', 70, false))).toBe(
    missed,
  );
  expect(ratingAfter({ puzzle: 'own', at: 0, isSolved: true })).toBe(800);
});

test('a solve counts only ten minutes after a miss, and is never taken away', () => {
  const isSolved = (...tries) => new History(tries).isSolved('a');
  expect(isSolved(tried('a', 0, false), tried('a', 9, true))).toBe(false);
  expect(isSolved(tried('a', 0, false), tried('a', 9, true), tried('a', 10, true))).toBe(true);
  expect(isSolved(tried('a', 0, true), tried('a', 1, false))).toBe(true);
});

test('a miss is due after ten minutes and five other puzzles, or else the next day', () => {
  const due = (minute, ...tries) =>
    new History([tried('a', 0, false), ...tries]).due(minute * MINUTE);
  expect([due(9, ...others(5, 1)), due(60, ...others(4, 1))]).toEqual([[], []]);
  expect([due(10, ...others(5, 1)), due(12 * 60)]).toEqual([['a'], ['a']]);
  expect(due(10_000, tried('a', 900, true))).toEqual([]);
});

test('missed puzzles return with new ones between them, and nothing else is repeated', () => {
  const random = seededRandom(1);
  const tries = [];
  const take = (minute, isSolved) => {
    const { id, rating } = chooseNext(LISTINGS, new History(tries), minute * MINUTE, random);
    const isRepeat = tries.some(({ puzzle }) => puzzle === id);
    tries.push(tried(id, minute, isSolved, rating));
    return isRepeat;
  };
  expect(range(3).map((minute) => take(minute, false))).toEqual([false, false, false]);
  const nextDay = range(10).map((n) => (take(1440 + n, true) ? 'old' : 'new'));
  expect(nextDay.join(' ')).toBe('old new new old new new old new new new');
});

test('someone who solves everything soon gets hard puzzles, and someone who solves nothing easy ones', () => {
  const tenthFor = (isSolved) => {
    const tries = [];
    for (const minute of range(10)) {
      const { id, rating } = chooseNext(LISTINGS, new History(tries), 0, seededRandom(minute));
      tries.push(tried(id, 0, isSolved, rating));
    }
    return tries.at(-1).rating;
  };
  expect(tenthFor(true)).toBeGreaterThan(1900);
  expect(tenthFor(false)).toBeLessThan(400);
});

test('once every puzzle has been seen, the one seen longest ago comes again', () => {
  const pool = LISTINGS.slice(0, 2);
  const history = new History([tried(pool[1].id, 0, true), tried(pool[0].id, 1, true)]);
  expect(chooseNext(pool, history, 0, seededRandom(1))).toBe(pool[1]);
});

test('no daily puzzle comes twice in a year', () => {
  expect(new Set(range(365).map((day) => dailyPuzzle(20_000 + day).id)).size).toBe(365);
});
