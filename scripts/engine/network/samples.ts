import { dangerIn, theirFocus } from '../../../src/engine/move-context.ts';
import { headFor } from '../../../src/engine/network/lines.ts';
import { RULE_NAMES } from '../../../src/games/gomoku/rules.ts';
import type { Game } from '../games.ts';
import { lessonsOf } from '../lessons.ts';

/** A lesson as the trainer reads it: the numbers of its `Field`, the stones in order, and the moves. */
export type Sample = Uint16Array;

/** A game's samples share one buffer, since millions of small buffers are slow. */
export function samplesOf(game: Game): Sample[] {
  const numbers: number[] = [];
  const starts: number[] = [];
  for (const { board, chance, moves } of lessonsOf(game)) {
    starts.push(numbers.length);
    numbers.push(
      RULE_NAMES.indexOf(game.rule),
      board.reach,
      headFor(game.rule, board.toMove),
      dangerIn(board),
      board.recent(2),
      theirFocus(board),
      Math.round(chance * 0xffff),
      board.stoneCount,
      moves.length,
    );
    for (let ago = board.stoneCount; ago > 0; ago--) numbers.push(board.recent(ago));
    numbers.push(...moves);
  }
  const all = Uint16Array.from(numbers);
  return starts.map((start, index) => all.subarray(start, starts[index + 1]));
}
