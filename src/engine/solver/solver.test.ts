import fc from 'fast-check';
import { expect, test } from 'vitest';
import { endsInWin } from '../../../scripts/engine/ends-in-win.ts';
import { readBank } from '../../../scripts/puzzles/bank-files.ts';
import { cellOf, crowded, emptyPoints, fastBoardOf } from '../../../tests/support/boards.ts';
import { referenceLines } from '../../../tests/support/reference.ts';
import { unwrap } from '../../core/result.ts';
import { parsePosition } from '../../games/gomoku/judge.ts';
import { RULE_NAMES } from '../../games/gomoku/rules.ts';
import { Budget } from '../budget.ts';
import { formatCell } from '../cells.ts';
import { isForbidden } from '../fouls.ts';
import { createEngine } from '../index.ts';
import { MAKES_FIVE, MAKES_FOUR } from '../patterns.ts';
import { cellsThatMaySpoil } from './defences.ts';
import { FoursSolver } from './fours-solver.ts';

const engine = createEngine({ now: () => 0, tableBytes: 2 ** 18 });
const positionOf = (pos, rule) => unwrap(parsePosition(pos, { rule }));
const solve = (position, limits) => unwrap(engine.search(position, { nodes: 200_000, ...limits }));

/** Every order of every four, with nothing remembered and nothing left out. */
function winsByFours(board, cells) {
  if (board.us.fives > 0) return true;
  return cells.some((cell) => {
    if (!(board.us.threatsAt(cell) & MAKES_FOUR) || isForbidden(board, cell)) return false;
    board.play(cell);
    const block = board.them.find(MAKES_FIVE);
    let wins = board.us.fives === 0;
    if (wins && board.them.fives === 1 && !isForbidden(board, block)) {
      board.play(block);
      wins = winsByFours(board, cells);
      board.undo();
    }
    board.undo();
    return wins;
  });
}

test('a win by fours is found exactly when there is one', () => {
  const seen = new Set();
  fc.assert(
    fc.property(crowded(RULE_NAMES, fc.constant(9)), (position) => {
      const { win, line, exhausted } = solve(position, { goal: 'vcf' });
      expect(win).toBe(winsByFours(fastBoardOf(position), emptyPoints(position).map(cellOf)));
      expect(win ? endsInWin(position, line) : exhausted).toBe(true);
      seen.add(win);
    }),
    { numRuns: 120 },
  );
  expect(seen.size).toBe(2);
});

/** Whether the line still wins, after one more of the defender's stones. */
function stillWins(board, line) {
  if (board.us.fives > 0) return true;
  const [four, ...rest] = line;
  if (!(board.us.threatsAt(four) & MAKES_FOUR) || isForbidden(board, four)) return false;
  board.play(four);
  const block = board.them.find(MAKES_FIVE);
  let wins = board.us.fives === 0;
  if (wins && board.them.fives === 1 && !isForbidden(board, block)) {
    board.play(block);
    wins = stillWins(board, rest.slice(1));
    board.undo();
  }
  board.undo();
  return wins;
}

test('no stone spoils a win by fours but those that are listed', () => {
  let lines = 0;
  fc.assert(
    fc.property(crowded([...RULE_NAMES, 'renju'], fc.constant(10)), (position) => {
      const board = fastBoardOf(position);
      const budget = new Budget(() => 0);
      budget.start({});
      if (board.us.fives + board.them.fives > 0) return;
      const line = new FoursSolver(board, budget).findLine(20, 500);
      if (!line) return;
      lines++;
      const listed = cellsThatMaySpoil(board, line);
      for (const cell of emptyPoints(position).map(cellOf)) {
        board.pass();
        const isFoul = isForbidden(board, cell);
        board.pass();
        if (isFoul || listed.has(cell)) continue;
        board.place(cell, board.toMove ^ 1);
        expect(stillWins(board, line), formatCell(cell)).toBe(true);
        board.lift();
      }
    }),
    { numRuns: 300 },
  );
  expect(lines).toBeGreaterThan(20);
});

test('the puzzles are solved by their own kind of win, and threats are not taken for fours', async () => {
  const wins = (await readBank()).filter(({ kind }) => kind === 'vcf' || kind === 'vct');
  for (const puzzle of wins.filter((_, index) => index % 25 === 0)) {
    const { position, solution } = puzzle;
    const { win, line } = solve(position, { goal: puzzle.kind });
    expect([win, endsInWin(position, line)], puzzle.id).toEqual([true, true]);
    if (puzzle.kind === 'vcf') expect(line.length, puzzle.id).toBeLessThanOrEqual(solution.length);
    else expect(solve(position, { goal: 'vcf' })).toMatchObject({ win: false, exhausted: true });
  }
});

test('several lines are wins with different first moves, and may be all that there are', () => {
  const position = positionOf('h8a1i8a3j8o5');
  const { lines, exhausted } = solve(position, { goal: 'vcf', lines: 9 });
  expect([lines.map(({ move }) => move).sort(), exhausted]).toEqual([['g8', 'k8'], true]);
  const others = solve(position, { goal: 'vcf', lines: 9, exclude: ['g8', 'k8'] });
  expect([others.win, others.lines]).toEqual([false, []]);
});

test('with no win, it says whether the moves or the nodes ran out', () => {
  expect(solve(positionOf('h8h9'), { goal: 'vct' })).toMatchObject({ win: false, exhausted: true });
  const busy = positionOf('h8h9j9i7g7i9i8j8');
  expect(solve(busy, { goal: 'vct', nodes: 50 })).toMatchObject({ win: false, exhausted: false });
});

test('every composed win by fours is found', (context) => {
  const problems = referenceLines(context, 'gomoku/problems/composed.jsonl');
  for (const { pos, rule } of problems.filter(({ kind }) => kind === 'vcf')) {
    const position = positionOf(pos, rule);
    const { win, line } = solve(position, { goal: 'vcf', nodes: 30_000 });
    expect([win, endsInWin(position, line)], pos).toEqual([true, true]);
  }
});
