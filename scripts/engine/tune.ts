import { seededRandom } from '../../src/core/random.ts';
import { unwrap } from '../../src/core/result.ts';
import { engineWith } from '../../src/engine/engine.ts';
import type { Engine } from '../../src/engine/index.ts';
import { loadNetwork } from '../../src/engine/network/network.ts';
import { NETWORK_PRUNING, PATTERN_PRUNING, type Pruning } from '../../src/engine/pruning.ts';
import { isProven } from '../../src/engine/scores.ts';
import { type Position, play } from '../../src/games/gomoku/position.ts';
import type { Rule } from '../../src/games/gomoku/rules.ts';
import { evenOpening } from './openings.ts';

type Name = keyof Pruning;
const NAMES = Object.keys(NETWORK_PRUNING) as Name[];

/** Each number is tried this share of its value in the pattern model to either side. */
const REACH = 0.3;
/** Winning both games of a pair moves the numbers this share of the way to the winner's. */
const RATE = 0.05;
const OPENING_CHECKS = [
  { nodes: 200, maxScore: 200 },
  { nodes: 1_500, maxScore: 130 },
];
const DRAW_AT_STONES = 80;

export interface Tuning {
  readonly rule: Rule;
  readonly games: number;
  readonly nodes: number;
  readonly seed: number;
}

/**
 * Tunes the network's pruning by SPSA: two engines whose numbers differ at random play a pair of
 * games, and the numbers move toward the winner's. Gives their mean over the second half.
 */
export function tune(
  { rule, games, nodes, seed }: Tuning,
  report: (now: Pruning) => void,
): Pruning {
  const random = seededRandom(seed);
  const [plus, minus] = [{ ...NETWORK_PRUNING }, { ...NETWORK_PRUNING }];
  const engines = [engineUsing(plus), engineUsing(minus)] as const;
  const current = { ...NETWORK_PRUNING };
  const mean = { ...NETWORK_PRUNING };
  const pairs = Math.ceil(games / 2);
  for (let pair = 0; pair < pairs; pair++) {
    for (const name of NAMES) {
      const step = (random() < 0.5 ? -REACH : REACH) * PATTERN_PRUNING[name];
      plus[name] = current[name] + step;
      minus[name] = current[name] - step;
    }
    const opening = evenOpening(engines[0], rule, random, OPENING_CHECKS);
    const lead =
      resultOf(opening, engines, nodes) - resultOf(opening, [engines[1], engines[0]], nodes);
    for (const name of NAMES) {
      current[name] += ((RATE * lead) / 2) * (plus[name] - current[name]);
      mean[name] += (current[name] - mean[name]) / Math.max(1, pair - pairs / 2);
    }
    if (pair % 200 === 199) report(current);
  }
  return mean;
}

function engineUsing(pruning: Pruning): Engine {
  const createNetwork = loadNetwork();
  if (!createNetwork) throw new Error('Tuning needs WebAssembly with SIMD');
  const options = { now: () => 0, tableBytes: 2 ** 20 };
  return engineWith(options, (rule, size) => Object.assign(createNetwork(rule, size), { pruning }));
}

/** 1, 0 or −1 for the engine that moves first. A game ends as soon as its result is proven. */
function resultOf(opening: Position, engines: readonly [Engine, Engine], nodes: number): number {
  for (const engine of engines) engine.clear();
  let position = opening;
  while (position.moves.length < DRAW_AT_STONES) {
    const isFirst = position.toMove === opening.toMove;
    const { move, score } = unwrap(
      engines[isFirst ? 0 : 1].search(position, { nodes, hurry: true }),
    );
    if (isProven(score)) return Math.sign(isFirst ? score : -score);
    position = unwrap(play(position, move));
  }
  return 0;
}
