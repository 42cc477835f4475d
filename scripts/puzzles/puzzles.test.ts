import { expect, test } from 'vitest';
import { allPuzzles, puzzlePosition } from '../../src/analysis/puzzle.ts';
import { seededRandom, shuffled } from '../../src/core/random.ts';
import { unwrap } from '../../src/core/result.ts';
import { createEngine } from '../../src/engine/index.ts';
import { parsePosition } from '../../src/games/gomoku/judge.ts';
import { idOf } from './identity.ts';
import { classify, provenPlies } from './prove.ts';
import { shortestWin } from './shortest-win.ts';

const positionOf = (pos, rule) => unwrap(parsePosition(pos, { rule }));
const shortest = (pos, kind, rule) =>
  shortestWin(positionOf(pos, rule), kind, { maxLength: 3, nodes: 100_000 });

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

test('turned and mirrored positions share an id, and no two puzzles do', () => {
  const [id, ...images] = ['a2c1', 'b1a3', 'o14m15', 'o2m1'].map((pos) => idOf(positionOf(pos)));
  expect(images).toEqual([id, id, id]);
  const ids = allPuzzles().map((puzzle) => idOf(puzzlePosition(puzzle)));
  expect(ids).toEqual(allPuzzles().map((puzzle) => puzzle.id));
  expect(new Set(ids).size).toBe(ids.length);
});

test.each(shuffled(allPuzzles(), seededRandom(5)).slice(0, 24))(
  'puzzle $id is proven again as a $kind in $length',
  (puzzle) => {
    const position = puzzlePosition(puzzle);
    const { kind, solution } = puzzle;
    expect(classify(position, puzzle.length)).toEqual({ kind, solution });
    expect(provenPlies(createEngine({ now: () => 0 }), position, 1_000_000)).toBeGreaterThan(0);
  },
);
