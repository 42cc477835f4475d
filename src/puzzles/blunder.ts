import { movesThatStopFours, shortestWin } from '../analysis/shortest-win.ts';
import { type Position, play } from '../games/gomoku/position.ts';
import { threatsOf } from '../games/gomoku/threats.ts';

/** A five, an open four or a four-three wins "at once". */
const AT_ONCE = { maxLength: 3, nodes: 20_000 };

/** A move that loses at once, where another would not. */
export interface Blunder {
  /** The opponent's win after it. */
  readonly refutation: readonly string[];
  readonly better: string;
}

export function blunderOf(position: Position, move: string): Blunder | undefined {
  const after = play(position, move);
  const refutation = after.ok && !after.value.ending && shortestWin(after.value, 'vcf', AT_ONCE);
  if (!Array.isArray(refutation)) return undefined;
  const [own] = threatsOf(position, position.toMove);
  if (own?.kind === 'four') return { refutation, better: own.point };
  const moves = movesThatStopFours(position, AT_ONCE);
  const better = moves === 'tooHard' ? undefined : moves.find((each) => !isFour(position, each));
  return better === undefined ? undefined : { refutation, better };
}

/** A four only gains time. */
function isFour(position: Position, move: string): boolean {
  const after = play(position, move);
  return after.ok && threatsOf(after.value, position.toMove)[0]?.kind === 'four';
}
