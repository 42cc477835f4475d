import { expect, test } from 'vitest';
import { referenceLines } from '../../../tests/support/reference.ts';
import { unwrap } from '../../core/result.ts';
import { emptyBoard, withStone } from './board.ts';
import { judge, parsePosition } from './judge.ts';
import { formatPoint } from './notation.ts';
import { foulAt } from './renju.ts';

/** Judges the `?` of a diagram whose bottom left corner is on `c3`, or on `a1` with no margin. */
function foulIn(diagram, margin = 2) {
  let board = emptyBoard(15);
  let marked = null;
  for (const [row, line] of diagram.trim().split('\n').reverse().entries()) {
    for (const [column, sign] of line.trim().split(' ').entries()) {
      const point = { column: column + margin, row: row + margin };
      if (sign === '?') marked = point;
      else if (sign !== '.') board = withStone(board, point, sign === 'x' ? 'black' : 'white');
    }
  }
  return foulAt(board, marked);
}

test('two open threes through one point are a foul, and the foul names them', () => {
  const foul = foulIn(`
    . . . x
    . . . x
    x x . ?
  `);
  expect(foul.kind).toBe('double-three');
  expect(foul.lines.map((line) => line.map(formatPoint).join(' '))).toEqual([
    'c3 d3 f3',
    'f3 f4 f5',
  ]);
});

test.each(['x . x ? x . x', 'x x . ? x . x x', 'x x x . ? . x x x'])(
  '%s holds two fours on one line',
  (line) => {
    expect(foulIn(line).kind).toBe('double-four');
  },
);

test.each(['x x ? x', 'x x ? x x', 'x x . ? x . x x x'])('%s is allowed', (line) => {
  expect(foulIn(line)).toBeUndefined();
});

test('six in a row is a foul', () => {
  expect(foulIn('x x x ? x x').kind).toBe('overline');
});

test('a four with a three is allowed', () => {
  expect(
    foulIn(`
      . . . x
      . . . x
      x x x ?
    `),
  ).toBeUndefined();
});

test('a five is allowed even where it also makes an overline', () => {
  expect(
    foulIn(`
      . . . x . .
      . . . x . .
      x x x ? x x
      . . . x . .
      . . . x . .
    `),
  ).toBeUndefined();
});

test('a three with no room to become a straight four does not count', () => {
  expect(
    foulIn(`
      . . . . x . .
      . . . . x . .
      o . x x ? . o
    `),
  ).toBeUndefined();
});

test('a three that ends on the edge does not count', () => {
  const corner = `
    . . x
    . . x
    x x ?
  `;
  expect(foulIn(corner, 2).kind).toBe('double-three');
  expect(foulIn(corner, 0)).toBeUndefined();
});

test('a three does not count if the stone that straightens it would be a foul or a five', () => {
  const withColumn = ([a, b, c, d, e]) => `
    . . ${a} .
    . . ${b} .
    . . ${c} x
    . . ${d} x
    x x . ?
    . . ${e} .
  `;
  expect(foulIn(withColumn('.....')).kind).toBe('double-three');
  expect(foulIn(withColumn('..xxx')), 'a double four').toBeUndefined();
  expect(foulIn(withColumn('.xxxx')), 'a five').toBeUndefined();
  expect(foulIn(withColumn('xxxxx')), 'an overline').toBeUndefined();
});

test('every reference position agrees, point for point', (context) => {
  const positions = referenceLines(context, 'gomoku/renju-forbidden.jsonl');
  expect(positions.length).toBeGreaterThan(1000);
  for (const { id, pos, forbidden } of positions) {
    const verdict = judge(unwrap(parsePosition(pos, { rule: 'renju' })));
    expect(verdict, id).toEqual({ result: null, forbidden });
  }
});
