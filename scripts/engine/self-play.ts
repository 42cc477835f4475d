import { range } from '../../src/core/list.ts';
import { pick, type Random, seededRandom } from '../../src/core/random.ts';
import { unwrap } from '../../src/core/result.ts';
import { createEngine } from '../../src/engine/index.ts';
import { PROVEN, WIN } from '../../src/engine/scores.ts';
import { parsePosition } from '../../src/games/gomoku/judge.ts';
import { formatPos, PASS } from '../../src/games/gomoku/notation.ts';
import { type Position, play } from '../../src/games/gomoku/position.ts';
import type { Rule } from '../../src/games/gomoku/rules.ts';
import type { Game, Turn } from './games.ts';
import { evenOpening, scatteredStones } from './openings.ts';

const MAX_STONES = 100;
const OPENING_CHECKS = [{ nodes: 200, maxScore: 260 }];
/** People's games are often lopsided from the start, so some of these must be too. */
const UNCHECKED_SHARE = 0.3;
const SIDE_LINES = 2;
const MAX_SIDE_LINE_SCORE = 600;

interface Plan {
  readonly turns: number;
  /** The share of moves that are careless. */
  readonly exploring: number;
}

/** Plays the engine against itself. The same seed and weights play the same games. */
export class SelfPlay {
  private readonly engine = createEngine({ now: () => 0, tableBytes: 2 ** 19 });
  /** A level clears its engine's table, so careless moves come from an engine of their own. */
  private readonly careless = createEngine({ now: () => 0, tableBytes: 2 ** 16 });
  private readonly random: Random;

  constructor(
    private readonly nodes: number,
    seed: number,
  ) {
    this.random = seededRandom(seed);
  }

  /** A whole game, which teaches what a position is worth in the long run, and its side lines. */
  playGame(rule: Rule): Game[] {
    const { engine, random } = this;
    const opening =
      random() < UNCHECKED_SHARE
        ? scatteredStones(rule, random, pick([1, 2, 4, 7, 10], random))
        : evenOpening(engine, rule, random, OPENING_CHECKS);
    const game = this.playOn(opening, {
      turns: MAX_STONES - opening.moves.length,
      exploring: 0.05,
    });
    return [game, ...range(SIDE_LINES).flatMap(() => this.playSideLine(game))];
  }

  /** A few careless moves off a game: the positions that a search meets and good play never does. */
  private playSideLine({ rule, opening, turns }: Game): Game[] {
    const open = range(turns.length).filter(
      (at) => Math.abs(turns[at]!.score) < MAX_SIDE_LINE_SCORE,
    );
    if (open.length === 0) return [];
    const moves = turns.slice(0, pick(open, this.random)).map(({ played }) => played);
    const start = unwrap(parsePosition(opening + formatPos(moves), { rule }));
    return [this.playOn(start, { turns: 12, exploring: 0.5 })];
  }

  private playOn(start: Position, plan: Plan): Game {
    const { engine, nodes, random } = this;
    engine.clear();
    let position = start;
    const turns: Turn[] = [];
    while (!position.ending && turns.length < plan.turns) {
      const { move, score } = unwrap(engine.search(position, { nodes }));
      if (move === PASS) break;
      const explores = random() < plan.exploring && score > -PROVEN;
      const played = explores ? this.carelessMove(position) : move;
      turns.push({ played, best: move, score });
      if (score >= WIN - 5) break;
      position = unwrap(play(position, played));
    }
    return { rule: start.rule, opening: formatPos(start.moves), turns };
  }

  /** Level 2 chooses at a glance. */
  private carelessMove(position: Position): string {
    const seed = this.random() * 2 ** 31;
    return unwrap(this.careless.chooseMove(position, { level: 2, seed })).move;
  }
}
