import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  BLACK_WINS,
  DOUBLE_THREE_AT_H8,
  fullBoardMoves,
  SIX_AT_F8,
} from '../../../tests/support/positions.ts';
import { err, ok, unwrap } from '../../core/result.ts';
import { pointsOf, stoneAt } from './board.ts';
import { judge, parsePosition } from './judge.ts';
import { formatPoint, formatPos, parsePoint, splitPos } from './notation.ts';
import { play } from './position.ts';
import { RULE_NAMES } from './rules.ts';

const verdict = (pos, setup) => judge(unwrap(parsePosition(pos, setup)));
const WHITE_SIX = 'a1c8c1d8e1e8g1g8i1h8k1f8';

test.each([
  ['a row', BLACK_WINS, 'freestyle', 'black'],
  ['a column', 'a1h8c1h9e1h10g1h11i1h12', 'freestyle', 'white'],
  ['a rising diagonal', 'a1a2b2a3c3a4d4a5e5', 'standard', 'black'],
  ['a falling diagonal', 'k5a2l4a3m3a4n2a5o1', 'renju', 'black'],
  ['stones that wrap round an edge', 'm8a1n8c1o8e1a7g1b7', 'freestyle', null],
  ['stones that wrap the other way', 'm8a1n8c1o8e1a9g1b9', 'freestyle', null],
  ['six for Black', `${SIX_AT_F8}f8`, 'freestyle', 'black'],
  ['six for Black', `${SIX_AT_F8}f8`, 'standard', null],
  ['six for Black', `${SIX_AT_F8}f8`, 'renju', 'white'],
  ['six for White', WHITE_SIX, 'standard', null],
  ['six for White', WHITE_SIX, 'renju', 'white'],
  ['a forbidden move', `${DOUBLE_THREE_AT_H8}h8`, 'renju', 'white'],
  ['two passes', 'h8i9j10----', 'renju', 'draw'],
  ['passes with a stone between', 'h8i9j10--a1--', 'renju', null],
])('%s (%s) under %s gives %s', (_, pos, rule, result) => {
  expect(verdict(pos, { rule }).result).toBe(result);
});

test('a full board is a draw', () => {
  const moves = fullBoardMoves();
  expect(verdict(formatPos(moves.slice(0, -1)), { size: 9 }).result).toBeNull();
  expect(verdict(formatPos(moves), { size: 9 }).result).toBe('draw');
});

test('points are forbidden only under Renju with Black to move', () => {
  expect(verdict(DOUBLE_THREE_AT_H8, { rule: 'renju' }).forbidden).toEqual({ h8: 'double-three' });
  expect(verdict(`${DOUBLE_THREE_AT_H8}o15`, { rule: 'renju' }).forbidden).toEqual({});
  expect(verdict(DOUBLE_THREE_AT_H8, { rule: 'standard' }).forbidden).toEqual({});
});

test.each([
  ['h8h8', {}, { cause: 'occupied', number: 2, move: 'h8' }],
  ['h8p1', {}, { cause: 'offBoard', number: 2, move: 'p1' }],
  ['a0', {}, { cause: 'offBoard', number: 1, move: 'a0' }],
  ['h100', {}, { cause: 'offBoard', number: 1, move: 'h100' }],
  ['h8 i9 j', {}, { cause: 'unreadable', number: 3, move: 'j' }],
  ['h1 0', {}, { cause: 'unreadable', number: 2, move: '0' }],
  [`${BLACK_WINS}a1`, {}, { cause: 'gameOver', number: 10, move: 'a1' }],
  ['h8i9j10--', {}, { cause: 'noPassing', number: 4, move: '--' }],
  ['h8i9--', { rule: 'renju' }, { cause: 'noPassing', number: 3, move: '--' }],
  ['', { size: 8 }, { cause: 'badSize' }],
  ['', { size: 21 }, { cause: 'badSize' }],
  ['', { rule: 'constructor' }, { cause: 'unknownRule' }],
])('"%s" with %j is refused with the cause', (pos, setup, refusal) => {
  expect(parsePosition(pos, setup)).toEqual(err(refusal));
});

test('an endless pos is refused unread', () => {
  expect(parsePosition('h8'.repeat(1e6))).toEqual(err({ cause: 'tooLong' }));
});

test.each(['H8 I9 J10', 'h8,i9,j10,', ' h8,\ti9\nj10\r', 'Ｈ８，Ｉ９、Ｊ１０'])(
  '%j reads as h8i9j10',
  (pos) => {
    expect(splitPos(pos)).toEqual(['h8', 'i9', 'j10']);
  },
);

describe('for any game', () => {
  const pointUpTo = (max) => fc.record({ column: fc.nat(max), row: fc.nat(max) });
  // Crowded into a corner of a small board, so that fives, overlines and fouls are common.
  const anyPosition = fc
    .tuple(fc.constantFrom(...RULE_NAMES), fc.array(pointUpTo(6), { maxLength: 99, size: 'max' }))
    .map(([rule, points]) =>
      points.reduce(
        (position, point) => play(position, formatPoint(point)).value ?? position,
        unwrap(parsePosition('', { rule, size: 9 })),
      ),
    );

  test('a point survives its notation', () => {
    fc.assert(
      fc.property(pointUpTo(19), (point) => {
        expect(parsePoint(formatPoint(point))).toEqual(ok(point));
      }),
    );
  });

  test('a position survives its pos', () => {
    fc.assert(
      fc.property(anyPosition, (position) => {
        const { rule, moves } = position;
        expect(parsePosition(formatPos(moves), { rule, size: 9 })).toEqual(ok(position));
      }),
    );
  });

  test('turning or mirroring the board changes no verdict', () => {
    const mirror = ({ column, row }) => ({ column: 8 - column, row });
    const turn = ({ column, row }) => ({ column: row, row: 8 - column });
    fc.assert(
      fc.property(anyPosition, fc.constantFrom(mirror, turn), (position, transform) => {
        const moved = (move) => formatPoint(transform(unwrap(parsePoint(move))));
        const { result, forbidden } = judge(position);
        const fouls = Object.entries(forbidden).map(([point, kind]) => [moved(point), kind]);
        expect(
          verdict(formatPos(position.moves.map(moved)), { rule: position.rule, size: 9 }),
        ).toEqual({ result, forbidden: Object.fromEntries(fouls) });
      }),
    );
  });

  test('freestyle is won exactly when a search of the whole board finds five', () => {
    const steps = [
      [1, 0],
      [0, 1],
      [1, 1],
      [1, -1],
    ];
    const fiveFrom = (board, { column, row }, [x, y]) =>
      [1, 2, 3, 4].every(
        (n) =>
          stoneAt(board, { column: column + n * x, row: row + n * y }) ===
          stoneAt(board, { column, row }),
      );
    fc.assert(
      fc.property(anyPosition, ({ rule, board, ending }) => {
        fc.pre(rule === 'freestyle');
        const start = pointsOf(board).find(
          (point) => stoneAt(board, point) && steps.some((step) => fiveFrom(board, point, step)),
        );
        expect(ending?.winner).toBe(start && stoneAt(board, start));
      }),
    );
  });
});
