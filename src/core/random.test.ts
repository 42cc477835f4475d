import fc from 'fast-check';
import { expect, test } from 'vitest';
import { range } from './list.ts';
import { seededRandom, shuffled } from './random.ts';

test('a seed repeats its numbers, and another seed does not', () => {
  const numbers = (seed) => range(5).map(seededRandom(seed));
  expect(numbers(1)).toEqual(numbers(1));
  expect(numbers(1)).not.toEqual(numbers(2));
});

test('a shuffle keeps every item', () => {
  fc.assert(
    fc.property(fc.array(fc.integer()), fc.integer(), (items, seed) => {
      expect(shuffled(items, seededRandom(seed)).sort()).toEqual([...items].sort());
    }),
  );
});

test('all 24 orders of four cards come up equally often', () => {
  const random = seededRandom(7);
  const counts = new Map();
  for (let deal = 0; deal < 48_000; deal++) {
    const order = shuffled([1, 2, 3, 4], random).join('');
    counts.set(order, (counts.get(order) ?? 0) + 1);
  }
  const chiSquared = [...counts.values()].reduce((sum, n) => sum + (n - 2000) ** 2 / 2000, 0);
  expect(counts.size).toBe(24);
  expect(chiSquared).toBeLessThan(49.7); // p = 0.001 at 23 degrees of freedom
});
