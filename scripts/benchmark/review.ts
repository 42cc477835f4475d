// Reviews sixty-move games between two middling levels, each with a new engine, on one thread.

import { analyseWith } from '../../src/analysis/analyse.ts';
import { reviewGame } from '../../src/analysis/review.ts';
import { unwrap } from '../../src/core/result.ts';
import { createEngine } from '../../src/engine/index.ts';
import { type Position, play, startPosition } from '../../src/games/gomoku/position.ts';
import { RULE_NAMES, type Rule } from '../../src/games/gomoku/rules.ts';
import { type Measure, report } from './report.ts';

const MOVES = 60;
/** The baseline searches each position. It counts nodes, so that a slow machine slows it too. */
const BASELINE_NODES = 50_000;
/** As a multiple of the baseline's time. */
const BUDGET = 1.5;

const newAnalyse = () => analyseWith(createEngine({ now: () => performance.now() }));

/** The first game, by seed, that lasts long enough. */
function longGame(rule: Rule): Position[] {
  const engine = createEngine({ now: () => 0, tableBytes: 2 ** 18 });
  for (let seed = 1; ; seed++) {
    let position = unwrap(startPosition({ rule, size: 15 }));
    const positions = [position];
    while (!position.ending) {
      const { move } = unwrap(engine.chooseMove(position, { level: 3, seed }));
      position = unwrap(play(position, move));
      if (positions.push(position) > MOVES) return positions;
    }
  }
}

async function seconds(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return (performance.now() - start) / 1000;
}

const measures: Measure[] = [];
for (const rule of RULE_NAMES) {
  const positions = longGame(rule);
  const review = await seconds(() => reviewGame(positions, newAnalyse()));
  const baseline = await seconds(async () => {
    const analyse = newAnalyse();
    for (const each of positions) if (!each.ending) await analyse(each, { nodes: BASELINE_NODES });
  });
  measures.push(
    { name: `${rule}: review`, value: review, baseline, budget: BUDGET },
    { name: `${rule}: baseline, ${BASELINE_NODES} nodes a position`, value: baseline },
  );
}
report(`A game of ${MOVES} moves`, 's', measures);
