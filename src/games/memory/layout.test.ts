import { expect, test } from 'vitest';
import { err, ok, unwrap } from '../../core/result.ts';
import { compactLayout, gridLayout, MAX_PAIRS } from './layout.ts';

test.each([
  [0, 4, 'invalidInteger'],
  [1, 4, 'invalidInteger'],
  [4, 2.5, 'invalidInteger'],
  [Number.NaN, 4, 'invalidInteger'],
  [3, 3, 'oddNumber'],
  [20, 21, 'tooLarge'],
  [999, 999, 'tooLarge'],
])('%d × %d is refused as %s', (rows, columns, cause) => {
  expect(gridLayout(rows, columns)).toEqual(err(cause));
});

test('the largest grid holds the stated number of pairs', () => {
  expect(gridLayout(20, 20)).toEqual(ok({ pairs: MAX_PAIRS, rows: 20, columns: 20 }));
});

test.each([
  [2, 2, 2],
  [3, 2, 3],
  [5, 2, 5],
  [6, 3, 4],
  [7, 3, 5],
  [10, 4, 5],
  [11, 4, 6],
  [13, 4, 7],
  [18, 6, 6],
])('%d pairs lie in %d rows of %d', (pairs, rows, columns) => {
  expect(compactLayout(pairs)).toEqual(ok({ pairs, rows, columns }));
});

test('every count gets a compact grid with a last row at least half full', () => {
  for (let pairs = 2; pairs <= MAX_PAIRS; pairs++) {
    const { rows, columns } = unwrap(compactLayout(pairs));
    const gaps = rows * columns - 2 * pairs;
    expect(columns / rows, `${pairs}`).toBeLessThanOrEqual(3);
    expect(gaps, `${pairs}`).toBeGreaterThanOrEqual(0);
    expect(gaps, `${pairs}`).toBeLessThanOrEqual(columns / 2);
  }
});

test.each([
  [1, 'tooFew'],
  [2.5, 'tooFew'],
  [201, 'tooLarge'],
])('%d pairs are refused as %s', (pairs, cause) => {
  expect(compactLayout(pairs)).toEqual(err(cause));
});
