import { expect, test } from 'vitest';
import { emptyPoints } from '../../tests/support/boards.ts';
import { DOUBLE_THREE_AT_H8 } from '../../tests/support/positions.ts';
import { range, unique } from '../core/list.ts';
import { unwrap } from '../core/result.ts';
import { parsePosition } from '../games/gomoku/judge.ts';
import { formatPoint } from '../games/gomoku/notation.ts';
import { play } from '../games/gomoku/position.ts';
import { createEngine } from './index.ts';

const QUIET = 'c5e6e3';
const OPEN_THREE = 'h8a1i8a3j8o5';

const newEngine = () => createEngine({ now: () => 0, tableBytes: 2 ** 20 });
const positionOf = (pos, setup) => unwrap(parsePosition(pos, setup));
const search = (pos, limits, setup) =>
  unwrap(newEngine().search(positionOf(pos, setup), { nodes: 10_000, ...limits }));
const movesOf = (lines) => lines.map(({ move }) => move).sort();

test.each([0, 40, 10_000])(
  'after %i nodes the lines are distinct, legal and best first',
  (nodes) => {
    for (const pos of ['', QUIET, OPEN_THREE]) {
      const { lines, depth, nodes: spent, ...best } = search(pos, { lines: 5, nodes });
      const scores = lines.map(({ score }) => score);
      expect(unique(movesOf(lines))).toHaveLength(5);
      expect(scores).toEqual(scores.toSorted((a, b) => b - a));
      expect(best).toEqual(lines[0]);
      for (const { move, line } of lines) {
        expect([line[0], parsePosition(pos + line.join('')).ok]).toEqual([move, true]);
      }
    }
  },
);

test('each line has the score of its own move, and not a bound', () => {
  const { lines } = search('h8h9j9i7g7i9i8j8', { lines: 6, depth: 7, nodes: undefined });
  for (const { move, score } of lines) {
    const reply = search(`h8h9j9i7g7i9i8j8${move}`, { depth: 6, nodes: undefined });
    expect(Math.abs(score + reply.score), move).toBeLessThan(120);
  }
  expect(lines[0].score - lines[5].score).toBeGreaterThan(120);
});

test('the first stone needs no limit, and its score shows that Black is ahead', () => {
  const { move, score } = search('', { nodes: undefined });
  expect(move).toBe('h8');
  expect(score).toBeGreaterThan(100);
});

test('every way to win is found, and so is every defence', () => {
  const fives = search('h8a1i8a3j8a5k8a7', { lines: 2 }).lines;
  expect([movesOf(fives), unique(fives.map(({ score }) => score))]).toEqual([
    ['g8', 'l8'],
    [29_999],
  ]);
  const wins = search(OPEN_THREE, { lines: 2 }).lines;
  expect([movesOf(wins), unique(wins.map(({ score }) => score))]).toEqual([['g8', 'k8'], [29_997]]);
  const defences = search('h8h7f9g7j9f7', { lines: 3 }).lines;
  expect([movesOf(defences.slice(0, 2)), defences[2].score]).toEqual([['e7', 'i7'], -29_996]);
});

test('there are no more lines than legal moves', () => {
  const moves = movesOf(search(DOUBLE_THREE_AT_H8, { lines: 400 }, { rule: 'renju' }).lines);
  expect([unique(moves).length, moves.includes('h8')]).toEqual([225 - 8 - 1, false]);
});

test('each depth is reported once, and a stop gives the best move so far', () => {
  const reports = [];
  const onDepth = (report) => reports.push(report);
  const engine = createEngine({ now: () => 10 * reports.length });
  const limits = { lines: 3, onDepth, shouldStop: () => reports.length === 6 };
  const stopped = unwrap(engine.search(positionOf(QUIET), limits));
  expect(reports.map(({ depth }) => depth)).toEqual([1, 2, 3, 4, 5, 6]);
  expect(reports.every(({ lines }) => lines.length === 3)).toBe(true);
  expect([stopped.move, stopped.depth]).toEqual([reports[5].move, 6]);
});

test('reports do not change the search', () => {
  expect(search(OPEN_THREE, { lines: 4, onDepth() {} })).toEqual(search(OPEN_THREE, { lines: 4 }));
});

test('an excluded move is not played, even if it wins, is forced or is the centre', () => {
  expect(search(OPEN_THREE, { exclude: ['g8'] })).toMatchObject({ move: 'k8', win: true });
  expect(search(OPEN_THREE, { exclude: ['k8'] })).toMatchObject({ move: 'g8', win: true });
  const unblocked = search('h8g8i8a1j8a3k8', { exclude: ['l8'] });
  expect([unblocked.move === 'l8', unblocked.score]).toEqual([false, -29_998]);
  expect(search('', { exclude: ['h8'] }).move).not.toBe('h8');
});

test('a far point is played if it is the only one left, and with none left the search is refused', () => {
  const position = positionOf(QUIET);
  const all = emptyPoints(position).map(formatPoint);
  expect(search(QUIET, { exclude: all.filter((move) => move !== 'o15') }).move).toBe('o15');
  expect(newEngine().search(position, { exclude: all }).error).toBe('badLimit');
});

test('a balanced move leaves the game nearer even than the best one does', () => {
  for (const pos of ['h8h9', 'd4f5']) {
    const leadAfter = ({ move }) => Math.abs(search(pos + move, { nodes: 20_000 }).score);
    const balanced = search(pos, { balance: true, nodes: 50_000 });
    expect(leadAfter(balanced), pos).toBeLessThan(100);
    expect(leadAfter(search(pos)), pos).toBeGreaterThan(150);
  }
});

test('balance gives a legal move with no time at all, and several when asked', () => {
  expect(play(positionOf(QUIET), search(QUIET, { balance: true, nodes: 0 }).move).ok).toBe(true);
  const leads = search(QUIET, { balance: true, lines: 8 }).lines.map(({ score }) =>
    Math.abs(score),
  );
  expect(leads).toEqual(range(8).map((at) => leads.toSorted((a, b) => a - b)[at]));
});
