import { expect, test } from 'vitest';
import { BLACK_WINS, DOUBLE_THREE_AT_H8 } from '../../../tests/support/positions.ts';
import { unwrap } from '../../core/result.ts';
import { parsePosition } from '../../games/gomoku/judge.ts';
import { positionAt, positionsThrough } from './position-at.ts';
import { readRecordText } from './read-text.ts';
import { lineFrom } from './tree.ts';

const read = (text, rule) => unwrap(readRecordText(text, { rule })).games[0];
const atEnd = (record) => positionAt(record, lineFrom(record.root).at(-1));
const stonesOf = ({ board }) => board.stones.filter(Boolean);

test('a legal game gives the positions that the rules give', () => {
  const record = read(BLACK_WINS);
  expect(atEnd(record)).toEqual(unwrap(parsePosition(BLACK_WINS)));
  expect(positionsThrough(record)).toEqual(
    lineFrom(record.root).map((node) => positionAt(record, node)),
  );
});

test('play goes on past a five, a foul or a pass, though a review stops at the ending', () => {
  const pastFive = read(`${BLACK_WINS}a1`);
  expect([stonesOf(atEnd(pastFive)).length, atEnd(pastFive).ending]).toEqual([10, null]);
  expect(positionsThrough(pastFive).at(-1).ending.by).toBe('five');
  expect(positionsThrough(read(`${DOUBLE_THREE_AT_H8}h8o1`, 'renju')).at(-1).ending.by).toBe(
    'foul',
  );
  expect(stonesOf(atEnd(read('--a1----b1')))).toEqual(['white', 'black']);
});

test('setup stones count, and either side may be to move', () => {
  expect(atEnd(read('(;AB[aa:da];B[ea])')).ending).toMatchObject({ by: 'five', winner: 'black' });
  expect(stonesOf(atEnd(read('(;AB[aa];W[bb];AE[bb])')))).toEqual(['black']);
  for (const record of [read('(;AB[hh]PL[W])'), read('(;AB[hh];W[aa])')]) {
    expect(positionAt(record, record.root)).toMatchObject({ toMove: 'white', moves: [] });
  }
});

test('a review may follow a variation', () => {
  const record = read('(;(;B[hh])(;B[aa];W[bb]))');
  expect(positionsThrough(record, record.root.children[1]).at(-1).moves).toEqual(['a15', 'b14']);
});
