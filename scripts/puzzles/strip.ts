import { unwrap } from '../../src/core/result.ts';
import type { Engine } from '../../src/engine/index.ts';
import { type Colour, opponent, pointsOf } from '../../src/games/gomoku/board.ts';
import { parsePoint } from '../../src/games/gomoku/notation.ts';
import { foulsIn, type Position } from '../../src/games/gomoku/position.ts';
import type { BankKind } from '../../src/puzzles/puzzle.ts';
import { countStones } from './estimate.ts';
import { countWinningMoves, solve, winsAnyway } from './prove.ts';

/** With fewer stones there would be nothing to look for. */
const FEWEST_STONES = 7;
/** Neither colour is left with more spare stones than this, so the board still looks like a game. */
const MOST_LEAD = 2;

/**
 * Takes off each stone that does not matter, the farthest from the answer first. A stone matters if
 * without it the solution changes, or more moves win.
 */
export function strip(
  engine: Engine,
  kind: BankKind,
  start: Position,
  solution: readonly string[],
): Position {
  const isAttack = solution.length > 1;
  const winningMoves = isAttack ? countWinningMoves(engine, start) : 0;
  const isSamePuzzle = (position: Position): boolean => {
    const line = solve(kind, position, (solution.length + 1) / 2);
    if (line?.length !== solution.length || line[0] !== solution[0]) return false;
    if (kind === 'foul') return foulsIn(position)[0]?.kind === foulsIn(start)[0]?.kind;
    if (!isAttack) return true;
    return countWinningMoves(engine, position) <= winningMoves && !winsAnyway(engine, position);
  };

  const untried = farthestFirst(start, solution[0] ?? '');
  let position = start;
  while (countStones(position) > FEWEST_STONES) {
    const { stones } = position.board;
    const count = (colour: Colour): number => stones.filter((each) => each === colour).length;
    const place = untried.findIndex(
      ({ colour }) => count(opponent(colour)) - count(colour) < MOST_LEAD,
    );
    const [stone] = place < 0 ? [] : untried.splice(place, 1);
    if (!stone) break;
    const without = {
      ...position,
      board: { ...start.board, stones: stones.with(stone.cell, null) },
    };
    if (isSamePuzzle(without)) position = without;
  }
  return position;
}

function farthestFirst({ board }: Position, from: string): { cell: number; colour: Colour }[] {
  const origin = unwrap(parsePoint(from));
  return pointsOf(board)
    .flatMap(({ column, row }, cell) => {
      const colour = board.stones[cell];
      const distance = Math.hypot(column - origin.column, row - origin.row);
      return colour ? { cell, colour, distance } : [];
    })
    .sort((a, b) => b.distance - a.distance);
}
