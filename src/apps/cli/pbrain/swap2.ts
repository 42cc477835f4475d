import { range } from '../../../core/list.ts';
import { type Random, shuffled } from '../../../core/random.ts';
import { unwrap } from '../../../core/result.ts';
import type { Engine, SearchLimits } from '../../../engine/index.ts';
import { parsePosition } from '../../../games/gomoku/judge.ts';
import { formatPoint, formatPos } from '../../../games/gomoku/notation.ts';
import type { GomokuSetup } from '../../../games/gomoku/rules.ts';

const TRIES = 12;
const SPREAD = 5;

/** Three stones that leave the opponent nothing to gain by choosing a colour: the best of a few. */
export function evenOpening(
  engine: Engine,
  setup: GomokuSetup,
  limits: SearchLimits & { readonly timeMs: number },
  random: Random,
): string[] {
  // In the middle of the board Black is far ahead, so the stones go near a corner.
  const points = range(SPREAD ** 2).map((n) =>
    formatPoint({ column: 1 + (n % SPREAD), row: 1 + Math.floor(n / SPREAD) }),
  );
  // One share is left over for setting the tries up.
  const share = { ...limits, timeMs: limits.timeMs / (TRIES + 1) };
  const tries = range(TRIES).map(() => {
    const moves = shuffled(points, random).slice(0, 3);
    const position = unwrap(parsePosition(formatPos(moves), setup));
    return { moves, lead: Math.abs(unwrap(engine.search(position, share)).score) };
  });
  return tries.reduce((best, next) => (next.lead < best.lead ? next : best)).moves;
}
