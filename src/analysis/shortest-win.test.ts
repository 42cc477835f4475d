import { expect, test } from 'vitest';
import { unwrap } from '../core/result.ts';
import { parsePosition } from '../games/gomoku/judge.ts';
import { movesThatStopFours, shortestWin } from './shortest-win.ts';

const EFFORT = { maxLength: 3, nodes: 100_000 };
const positionOf = (pos, rule) => unwrap(parsePosition(pos, { rule }));
const shortest = (pos, kind, rule) => shortestWin(positionOf(pos, rule), kind, EFFORT);

test('a double three wins by threes and not by fours, unless it is forbidden', () => {
  const pos = 'h9a1h10o1i8a15j8o15';
  expect(shortest(pos, 'vcf')).toBe('none');
  expect(shortest(pos, 'vct')).toHaveLength(5);
  expect(shortest(pos, 'vct', 'renju')).toBe('none');
});

test('White wins with one four where Black may not block it', () => {
  const pos = 'h9g7h10f6i8e5j8a1d4';
  const [four, , five] = shortest(pos, 'vcf', 'renju');
  expect([four, five]).toEqual(['i9', 'h8']);
  expect(shortest(pos, 'vcf')).toBe('none');
});

test('a search that runs out of nodes claims nothing', () => {
  expect(shortestWin(positionOf('h8a1i8a3'), 'vct', { maxLength: 9, nodes: 2 })).toBe('tooHard');
});

test('an open three is stopped at either end, and a broken one in its gap too', () => {
  expect(movesThatStopFours(positionOf('h8a1i8a3j8'), EFFORT)).toEqual(['g8', 'k8']);
  expect(movesThatStopFours(positionOf('h8a1i8a3k8'), EFFORT)).toEqual(['g8', 'j8', 'l8']);
});
