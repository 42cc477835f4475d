import { pick, type Random } from '../../src/core/random.ts';
import { unwrap } from '../../src/core/result.ts';
import type { Engine } from '../../src/engine/index.ts';
import { WIN } from '../../src/engine/scores.ts';
import { parsePosition } from '../../src/games/gomoku/judge.ts';
import { formatPoint, formatPos, PASS } from '../../src/games/gomoku/notation.ts';
import { type Position, play, startPosition } from '../../src/games/gomoku/position.ts';
import type { Rule } from '../../src/games/gomoku/rules.ts';
import type { Game, Turn } from './games.ts';

const SIZE = 15;
const MAX_STONES = 110;
const MAX_OPENING_SCORE = 260;

export interface Training {
  readonly engine: Engine;
  /** For each move. */
  readonly nodes: number;
  readonly random: Random;
}

/** A whole game, which teaches what a position is worth in the long run. */
export function playItself(training: Training, rule: Rule): Game {
  const opening = evenOpening(training.engine, rule, training.random);
  return playOn(training, opening, { turns: MAX_STONES - opening.moves.length, exploring: 0.07 });
}

/** A few careless moves off an earlier game: the positions that a search meets and good play never does. */
export function playSideLine(training: Training, games: readonly Game[]): Game {
  for (;;) {
    const { rule, opening, turns } = pick(games, training.random);
    const turn = Math.floor(training.random() * turns.length);
    if (!(Math.abs(turns[turn]?.score ?? WIN) < 600)) continue;
    const pos = opening + formatPos(turns.slice(0, turn).map(({ played }) => played));
    return playOn(training, unwrap(parsePosition(pos, { rule })), { turns: 12, exploring: 0.6 });
  }
}

function playOn(
  { engine, nodes, random }: Training,
  start: Position,
  plan: { turns: number; exploring: number },
): Game {
  engine.clear();
  let position = start;
  const turns: Turn[] = [];
  while (!position.ending && turns.length < plan.turns) {
    const { move, score } = unwrap(engine.search(position, { nodes }));
    if (move === PASS) break;
    const explores = random() < plan.exploring && score > -WIN / 2;
    const played = explores ? carelessMove(engine, position, random) : move;
    turns.push({ played, best: move, score });
    if (score >= WIN - 5) break;
    position = unwrap(play(position, played));
  }
  return { rule: start.rule, opening: formatPos(start.moves), turns };
}

function carelessMove(engine: Engine, position: Position, random: Random): string {
  // Level 2 chooses at a glance.
  return unwrap(engine.chooseMove(position, { level: 2, seed: random() * 2 ** 31 })).move;
}

/** A few stones scattered around some point, with neither player far ahead. */
function evenOpening(engine: Engine, rule: Rule, random: Random): Position {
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
