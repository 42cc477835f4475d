import { expect, test } from 'vitest';
import { BLACK_WINS, DOUBLE_THREE_AT_H8 } from '../../tests/support/positions.ts';
import { unwrap } from '../core/result.ts';
import { createEngine } from '../engine/index.ts';
import { parsePosition } from '../games/gomoku/judge.ts';
import { analyseWith } from './analyse.ts';
import { bestMoves } from './best-moves.ts';

function best(pos, count, { rule, ...options } = {}) {
  const analyse = analyseWith(createEngine({ now: () => 0 }));
  return bestMoves(unwrap(parsePosition(pos, { rule })), analyse, count, {
    nodes: 4_000,
    ...options,
  });
}
const movesOf = (candidates) => candidates.map(({ move }) => move).sort();

test('the moves are distinct and best first, each with its line', async () => {
  const candidates = await best('h8h9', 4);
  const scores = candidates.map(({ score }) => score);
  expect(new Set(movesOf(candidates)).size).toBe(4);
  expect(scores).toEqual(scores.toSorted((a, b) => b - a));
  for (const { move, line, isProven } of candidates)
    expect([line[0], isProven]).toEqual([move, false]);
});

test('both ends of an open three are found, as wins and as the only defences', async () => {
  const wins = await best('h8a1i8a3j8o5', 2);
  expect([movesOf(wins), wins.every(({ isProven, score }) => isProven && score > 0)]).toEqual([
    ['g8', 'k8'],
    true,
  ]);
  const defences = await best('h8h7f9g7j9f7', 3);
  expect(movesOf(defences.slice(0, 2))).toEqual(['e7', 'i7']);
  expect(defences[2].isProven && defences[2].score < 0).toBe(true);
});

test('a forbidden point is not offered', async () => {
  const moves = movesOf(await best(DOUBLE_THREE_AT_H8, 10, { rule: 'renju' }));
  expect([moves.length, moves.includes('h8')]).toEqual([10, false]);
});

test('a finished game and a cancelled search give nothing', async () => {
  let asked = 0;
  expect(await best(BLACK_WINS, 3)).toEqual([]);
  expect(await best('h8', 3, { isCancelled: () => ++asked > 3 })).toEqual([]);
});
