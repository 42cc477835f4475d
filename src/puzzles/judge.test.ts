import { expect, test } from 'vitest';
import { analyseWith } from '../analysis/analyse.ts';
import { createEngine } from '../engine/index.ts';
import { parseStones } from '../formats/problems/stones.ts';
import { splitPos } from '../games/gomoku/notation.ts';
import { judge, rightMove } from './judge.ts';
import { newPuzzle } from './puzzle.ts';

const puzzleOf = (kind, stones, solution = '') =>
  newPuzzle(kind, parseStones(stones), splitPos(solution));
const engine = () => analyseWith(createEngine({ now: () => 0 }));
const mustNotSearch = () => Promise.reject(new Error('The engine was asked.'));

/** Both players have an open three. */
const RACE = puzzleOf('vcf', 'f15 b h8i8j8 c3c4c5', 'g8f8k8');
const OPEN_THREE = puzzleOf('vcf', 'f15 b h8i8j8 h9i7', 'g8f8k8');

test('the stored solution needs no search, and gives hints until play leaves it', async () => {
  const first = await judge(RACE, [], 'g8', mustNotSearch);
  expect(first).toEqual({ verdict: 'winning', moves: ['g8', 'f8'] });
  expect(await judge(RACE, [first], 'k8', mustNotSearch)).toEqual({
    verdict: 'won',
    moves: ['k8'],
  });
  expect(await rightMove(RACE, [first], mustNotSearch)).toBe('k8');
  expect(await rightMove(RACE, [{ moves: ['k8', 'l8'] }], engine())).toBe('g8');
});

test('any other winning move is accepted', async () => {
  expect(await judge(RACE, [], 'k8', engine())).toEqual({
    verdict: 'winning',
    moves: ['k8', expect.stringMatching(/g8|l8/)],
  });
});

test('the defender holds out with its fours', async () => {
  const puzzle = puzzleOf('vct', 'f15 b h9h10i8j8 a1b1c1o15');
  const { verdict, moves } = await judge(puzzle, [], 'h8', engine());
  expect([verdict, moves[1]]).toEqual(['winning', expect.stringMatching(/d1|e1/)]);
});

test('a move that loses is answered with the whole win', async () => {
  expect(await judge(RACE, [], 'o15', mustNotSearch)).toEqual({
    verdict: 'loses',
    moves: ['o15', 'c2', 'c1', 'c6'],
  });
});

test('with no proof either way, a move is wrong only after a full search', async () => {
  const searching =
    (share) =>
    async (_, { nodes }) => ({ move: 'a1', score: 0, win: false, nodes: share * nodes });
  const verdictWith = async (share) =>
    (await judge(OPEN_THREE, [], 'o15', searching(share))).verdict;
  expect([await verdictWith(1), await verdictWith(0.1)]).toEqual(['noWin', 'unsure']);
});

test('without the engine, a move must make a threat that still wins', async () => {
  const verdictOn = async (move) => (await judge(OPEN_THREE, [], move)).verdict;
  expect(await Promise.all(['k8', 'l8', 'h7'].map(verdictOn))).toEqual([
    'winning',
    'noWin',
    'noThreat',
  ]);
});

test('a missed five is blocked', async () => {
  const puzzle = puzzleOf('five', 'f15 b g8h8i8j8 f8', 'k8');
  expect(await judge(puzzle, [], 'l8', mustNotSearch)).toEqual({
    verdict: 'notFive',
    moves: ['l8', 'k8'],
  });
});

test('a defence may be another than the stored one, and a four of one’s own only gains time', async () => {
  const puzzle = puzzleOf('hold', 'f15 b b1c1d1h9 a1h8i8j8', 'g8');
  expect((await judge(puzzle, [], 'k8', engine())).verdict).toBe('won');
  expect((await judge(puzzle, [], 'l8', engine())).verdict).toBe('loses');
  const four = await judge(puzzle, [], 'e1', mustNotSearch);
  expect(four).toEqual({ verdict: 'gainsTime', moves: ['e1', 'f1'] });
  expect((await judge(puzzle, [four], 'o15', mustNotSearch)).verdict).toBe('loses');
});

test('a block that is itself a four ends its puzzle', async () => {
  const puzzle = puzzleOf('block', 'f15 b f8k9k10k11 g8h8i8j8k12', 'k8');
  expect(await judge(puzzle, [], 'k8', mustNotSearch)).toEqual({ verdict: 'won', moves: ['k8'] });
});

test('every forbidden point must be found, in any order', async () => {
  const puzzle = puzzleOf('foul', 'r15 b a1b1c1e1f1h9h10i8j8 o15', 'd1h8');
  const first = await judge(puzzle, [], 'h8');
  expect([first.verdict, await rightMove(puzzle, [first])]).toEqual(['found', 'd1']);
  expect((await judge(puzzle, [first], 'h7')).verdict).toBe('allowed');
  expect((await judge(puzzle, [first], 'd1')).verdict).toBe('won');
});
