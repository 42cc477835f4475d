import { createHash } from 'node:crypto';
import { range } from '../../src/core/list.ts';
import { pointsOf, stoneAt } from '../../src/games/gomoku/board.ts';
import type { Position } from '../../src/games/gomoku/position.ts';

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
