import { pick, type Random } from '../../src/core/random.ts';
import { unwrap } from '../../src/core/result.ts';
import type { Engine } from '../../src/engine/index.ts';
import { WIN } from '../../src/engine/scores.ts';
import { formatPoint, formatPos, PASS } from '../../src/games/gomoku/notation.ts';
import { type Position, play, startPosition } from '../../src/games/gomoku/position.ts';
import type { Rule } from '../../src/games/gomoku/rules.ts';
import type { Game, Turn } from './games.ts';

const SIZE = 15;
const MAX_STONES = 110;
/** A search meets far worse moves than good play does, so the games need some too. */
const EXPLORING = 0.07;
const MAX_OPENING_SCORE = 260;

export function playItself(engine: Engine, rule: Rule, nodes: number, random: Random): Game {
  engine.clear();
  let position = evenOpening(engine, rule, random);
  const opening = formatPos(position.moves);
  const turns: Turn[] = [];
  while (!position.ending && position.moves.length < MAX_STONES) {
    const { move, score } = unwrap(engine.search(position, { nodes }));
    if (move === PASS) break;
    const explores = random() < EXPLORING && score > -WIN / 2;
    const played = (explores && carelessMove(engine, position, random)) || move;
    turns.push({ played, best: move, score });
    if (score >= WIN - 3) break;
    position = unwrap(play(position, played));
  }
  return { rule, opening, turns };
}

function carelessMove(engine: Engine, position: Position, random: Random): string {
  // Level 2 chooses at a glance.
  return unwrap(engine.chooseMove(position, { level: 2, seed: random() * 2 ** 31 })).move;
}

/** A few stones scattered around some point, with neither player far ahead. */
export function evenOpening(engine: Engine, rule: Rule, random: Random): Position {
  const around = (centre: number, reach: number): number =>
    centre + Math.floor(random() * (2 * reach + 1)) - reach;
  for (;;) {
    let position = unwrap(startPosition({ rule, size: SIZE }));
    const centre = { column: around(7, 5), row: around(7, 5) };
    const stones = pick([2, 3, 4, 5, 6, 7], random);
    const reach = pick([2, 3, 4], random);
    while (position.moves.length < stones) {
      const point = { column: around(centre.column, reach), row: around(centre.row, reach) };
      const next = play(position, formatPoint(point));
      if (next.ok) position = next.value;
    }
    const { score } = unwrap(engine.search(position, { nodes: 300 }));
    if (Math.abs(score) <= MAX_OPENING_SCORE) return position;
  }
}
