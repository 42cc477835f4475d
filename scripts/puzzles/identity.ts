import { createHash } from 'node:crypto';
import { range } from '../../src/core/list.ts';
import { pointsOf, stoneAt } from '../../src/games/gomoku/board.ts';
import type { Position } from '../../src/games/gomoku/position.ts';
import { SYMMETRIES } from '../../src/games/gomoku/symmetry.ts';

/** The same for every turn and mirror image of the stones, so equal ids mark duplicates. */
export function idOf({ board }: Position): string {
  const last = board.size - 1;
  const images = range(8).map((symmetry) =>
    pointsOf(board)
      .map(({ column, row }) => {
        const [x, y] = [symmetry & 1 ? last - column : column, symmetry & 2 ? last - row : row];
        return stoneAt(board, symmetry & 4 ? { column: y, row: x } : { column: x, row: y });
      })
      .join(),
  );
  return createHash('sha256').update(`${images.sort()[0]}`).digest('hex').slice(0, 6);
}

/** The same also when the stones are shifted. Two stripped puzzles often differ in nothing else. */
export function shapeOf({ board, toMove, rule }: Position): string {
  const stones = pointsOf(board).filter((point) => stoneAt(board, point));
  const images = SYMMETRIES.map((symmetry) => {
    const turned = stones.map((point) => ({ ...symmetry(point), colour: stoneAt(board, point) }));
    const left = Math.min(...turned.map(({ column }) => column));
    const bottom = Math.min(...turned.map(({ row }) => row));
    return `${turned.map(({ column, row, colour }) => [column - left, row - bottom, colour]).sort()}`;
  });
  return `${rule} ${toMove} ${images.sort()[0]}`;
}
