import { range } from '../../src/core/list.ts';
import { pick, type Random, seededRandom } from '../../src/core/random.ts';
import { unwrap } from '../../src/core/result.ts';
import { createEngine, type Engine } from '../../src/engine/index.ts';
import { formatPoint } from '../../src/games/gomoku/notation.ts';
import { type Position, play, startPosition } from '../../src/games/gomoku/position.ts';
import type { Rule } from '../../src/games/gomoku/rules.ts';
import { GAME_SIZE } from './games.ts';

/** A search of so many nodes must find neither player further ahead than this. */
export interface Check {
  readonly nodes: number;
  readonly maxScore: number;
}

const MATCH_CHECKS = [
  { nodes: 300, maxScore: 130 },
  { nodes: 3_000, maxScore: 90 },
  { nodes: 30_000, maxScore: 70 },
];

export function matchOpenings(rule: Rule, count: number, seed: number): Position[] {
  const engine = createEngine({ now: () => 0 });
  const random = seededRandom(seed);
  return range(count).map(() => evenOpening(engine, rule, random, MATCH_CHECKS));
}

/** A few scattered stones that pass every check. Put the cheapest check first. */
export function evenOpening(
  engine: Engine,
  rule: Rule,
  random: Random,
  checks: readonly Check[],
): Position {
  for (;;) {
    const position = scatteredStones(rule, random, pick([2, 3, 4], random));
    const isEven = ({ nodes, maxScore }: Check): boolean =>
      Math.abs(unwrap(engine.search(position, { nodes, hurry: true })).score) <= maxScore;
    if (checks.every(isEven)) return position;
  }
}

/** Two to seven stones, each at most `spread` lines from some point. */
export function scatteredStones(rule: Rule, random: Random, spread: number): Position {
  const around = (centre: number, reach: number): number =>
    centre + Math.floor(random() * (2 * reach + 1)) - reach;
  const middle = GAME_SIZE >> 1;
  const drift = pick([1, 4, 5], random);
  const centre = { column: around(middle, drift), row: around(middle, drift) };
  const stones = pick([2, 3, 4, 5, 6, 7], random);
  let position = unwrap(startPosition({ rule, size: GAME_SIZE }));
  while (position.moves.length < stones) {
    const point = { column: around(centre.column, spread), row: around(centre.row, spread) };
    const next = play(position, formatPoint(point));
    if (next.ok) position = next.value;
  }
  return position;
}
