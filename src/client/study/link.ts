import { parsePosition } from '../../games/gomoku/judge.ts';
import { formatPos } from '../../games/gomoku/notation.ts';
import type { Position } from '../../games/gomoku/position.ts';
import type { Query } from '../shell/query.ts';

/** The query that opens a position, or `null` if moves alone do not lead to it. */
export function queryOf({ rule, board, moves, toMove }: Position): Query | null {
  const pos = formatPos(moves);
  const replayed = parsePosition(pos, { rule, size: board.size });
  const isSame =
    replayed.ok &&
    replayed.value.toMove === toMove &&
    `${replayed.value.board.stones}` === `${board.stones}`;
  return isSame ? { rule, size: `${board.size}`, moves: pos } : null;
}
