import { expect, test } from 'vitest';
import { DOUBLE_THREE_AT_H8 } from '../../tests/support/positions.ts';
import { unwrap } from '../core/result.ts';
import { createEngine } from '../engine/index.ts';
import { splitPos } from '../games/gomoku/notation.ts';
import { play } from '../games/gomoku/position.ts';
import { analyseWith } from './analyse.ts';
import { allPuzzles, judgePuzzleMove, puzzlePosition, storedMove } from './puzzle.ts';
import { PUZZLE_DATA } from './puzzle-data.ts';

/** Black has the open three h8 i8 j8, and White the open three c3 c4 c5. */
const RACE = { rule: 'freestyle', moves: splitPos('h8c3i8c4j8c5'), solution: splitPos('g8f8k8') };

const after = (puzzle, moves) =>
  moves.reduce((position, move) => unwrap(play(position, move)), puzzlePosition(puzzle));

async function verdictOn(puzzle, pos, analyse = analyseWith(createEngine({ now: () => 0 }))) {
  const moves = splitPos(pos);
  const verdict = await judgePuzzleMove(
    puzzle,
    after(puzzle, moves.slice(0, -1)),
    moves.at(-1),
    analyse,
  );
  return verdict.ok ? verdict.value : verdict.error;
}

test('there are at least 300 puzzles, easiest first, of every grade under both rules', () => {
  const puzzles = allPuzzles();
  const grades = puzzles.map(({ grade }) => grade);
  expect(puzzles.length).toBeGreaterThanOrEqual(300);
  expect(grades).toEqual(grades.toSorted());
  expect(new Set(puzzles.map(({ rule, grade }) => rule + grade)).size).toBe(10);
  expect(PUZZLE_DATA.length).toBeLessThan(40_000);
});

test('every puzzle is a legal, unfinished game, and its solution makes five in the stated moves', () => {
  for (const puzzle of allPuzzles()) {
    const { ending, toMove } = puzzlePosition(puzzle);
    expect([ending, puzzle.solution.length]).toEqual([null, 2 * puzzle.length - 1]);
    expect(after(puzzle, puzzle.solution).ending).toMatchObject({ by: 'five', winner: toMove });
  }
});

test('the stored solution needs no search, and gives hints until play leaves it', async () => {
  expect(await verdictOn(RACE, 'g8', null)).toEqual({ kind: 'winning', reply: 'f8' });
  expect(await verdictOn(RACE, 'g8f8k8', null)).toEqual({ kind: 'solved' });
  expect(storedMove(RACE, after(RACE, ['g8', 'f8']))).toBe('k8');
  expect(storedMove(RACE, after(RACE, ['k8', 'l8']))).toBeUndefined();
});

test('any other winning move is accepted', async () => {
  expect(await verdictOn(RACE, 'k8')).toEqual({
    kind: 'winning',
    reply: expect.stringMatching(/g8|l8/),
  });
});

test('the defender holds out with its fours', async () => {
  // Black makes a double three; White can block one, or first make a four of a1 b1 c1.
  const puzzle = { rule: 'freestyle', moves: splitPos('h9a1h10b1i8c1j8o15'), solution: [] };
  expect(await verdictOn(puzzle, 'h8')).toEqual({
    kind: 'winning',
    reply: expect.stringMatching(/d1|e1/),
  });
});

test('a move that loses, a foul and a taken point', async () => {
  expect(await verdictOn(RACE, 'o15')).toMatchObject({ kind: 'wrong', isProven: true });
  const renju = { rule: 'renju', moves: splitPos(DOUBLE_THREE_AT_H8), solution: [] };
  expect(await verdictOn(renju, 'h8')).toEqual({ kind: 'wrong', reply: null, isProven: true });
  expect(await verdictOn(RACE, 'h8')).toBe('occupied');
});

test('with no proof either way, a move is wrong only after a full search', async () => {
  const searching =
    (share) =>
    async (_, { nodes }) => ({ move: 'a1', score: 0, win: false, nodes: share * nodes });
  expect(await verdictOn(RACE, 'o15', searching(1))).toEqual({
    kind: 'wrong',
    reply: 'a1',
    isProven: false,
  });
  expect(await verdictOn(RACE, 'o15', searching(0.1))).toEqual({ kind: 'unsure', reply: 'a1' });
});
