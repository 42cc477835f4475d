import { isEmpty, pointsOf } from '../../src/games/gomoku/board.ts';
import { formatPoint } from '../../src/games/gomoku/notation.ts';
import { type Position, play } from '../../src/games/gomoku/position.ts';

/** Whether a line is legal and ends in the mover's five, or in a four that Black may not block. */
export function endsInWin(start: Position, line: readonly string[]): boolean {
  let position = start;
  for (const move of line) {
    const next = play(position, move);
    if (!next.ok) return false;
    position = next.value;
  }
  if (position.ending) return position.ending.winner === start.toMove;
  const winsAt = (before: Position, move: string): boolean => {
    const next = play(before, move);
    return next.ok && next.value.ending?.winner === start.toMove;
  };
  // The same point wins for the attacker, whichever player takes it.
  return pointsOf(position.board)
    .filter((point) => isEmpty(position.board, point))
    .map(formatPoint)
    .some((move) => winsAt(position, move) && winsAt({ ...position, toMove: start.toMove }, move));
}
