import { type Random, shuffled } from '../../src/core/random.ts';
import { unwrap } from '../../src/core/result.ts';
import { pointsOf } from '../../src/games/gomoku/board.ts';
import { gomoku } from '../../src/games/gomoku/game.ts';
import { formatPoint } from '../../src/games/gomoku/notation.ts';

/** Random moves on a 15×15 Renju board, none of which ends the game. */
export function longRenjuGame(length: number, random: Random): string[] {
  let position = unwrap(gomoku.start({ rule: 'renju', size: 15 }));
  const points = pointsOf(position.board).map(formatPoint);
  while (position.moves.length < length) {
    const before = position;
    for (const point of shuffled(points, random)) {
      const next = gomoku.apply(before, point);
      if (!next.ok || next.value.ending) continue;
      position = next.value;
      break;
    }
    if (position === before) throw new Error(`Every move ends the game after ${before.moves}.`);
  }
  return [...position.moves];
}
