import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  cellOf,
  crowded,
  emptyPoints,
  fastBoardOf,
  modelOf,
} from '../../../tests/support/boards.ts';
import { plainNetwork } from '../../../tests/support/plain-network.ts';
import { range } from '../../core/list.ts';
import { seededRandom } from '../../core/random.ts';
import { unwrap } from '../../core/result.ts';
import { parsePosition } from '../../games/gomoku/judge.ts';
import { RULE_NAMES } from '../../games/gomoku/rules.ts';
import { CELL_BITS, CELLS, EMPTY, STRIDE } from '../cells.ts';
import { isForbidden } from '../fouls.ts';
import { HALVES } from '../line-keys.ts';
import { RATING_UNIT } from '../model.ts';
import { scoreOfLogit } from '../scores.ts';
import * as layout from './layout.ts';
import { linesOf } from './lines.ts';
import { loadNetwork } from './network.ts';
import { WEIGHTS } from './weights.ts';

const random = seededRandom(1);
const RANDOM_WEIGHTS = range(layout.WEIGHT_COUNT).map(() => Math.round(80 * random() - 40));

/** All that the search asks a board. */
function threatsOn(board) {
  const cells = range(CELLS).filter((cell) => board.stones[cell] === EMPTY);
  return {
    counts: [board.us, board.them].map((side) => [
      side.fives,
      side.openFours,
      side.fours,
      side.forks,
    ]),
    threats: cells.map((cell) => [board.us.threatsAt(cell), board.them.threatsAt(cell)]),
    rulings: cells.map((cell) => [isForbidden(board, cell), board.isUsefulFour(cell)]),
  };
}

test.each([
  ['trained', WEIGHTS],
  ['random', RANDOM_WEIGHTS],
])(
  'with %s weights the kernels agree with the plain board and network, as stones come and go',
  (_, weights) => {
    const createNetwork = loadNetwork(weights);
    const steps = fc.array(fc.option(fc.nat(), { freq: 3 }), { minLength: 5, maxLength: 25 });
    fc.assert(
      fc.property(crowded(RULE_NAMES), steps, (position, moves) => {
        const board = fastBoardOf(position);
        const network = modelOf(createNetwork, position);
        const emptyCells = () => range(CELLS).filter((cell) => board.stones[cell] === EMPTY);
        for (const move of moves) {
          const cell = emptyCells()[move % emptyCells().length];
          for (const each of [board, network.board]) {
            if (move !== null) each.play(cell);
            else if (each.stoneCount > 0) each.undo();
          }
          if (move % 2) network.estimate();
        }
        expect(threatsOn(network.board)).toEqual(threatsOn(board));
        const plain = plainNetwork(board, weights);
        expect(Math.abs(network.estimate() - scoreOfLogit(plain.logit))).toBeLessThanOrEqual(1);
        const cells = emptyCells().filter((_, index) => index % 3 === 0);
        const list = Int32Array.from(cells);
        network.rate(list, list.length);
        const top = Math.max(...cells.map(plain.glance));
        cells.forEach((cell, at) => {
          // Rounding may put a move at the edge of the shortlist on either side of it.
          const lead = plain.glance(cell) - (top - layout.SHORTLIST_WIDTH);
          if (Math.abs(lead) < 0.05) return;
          const rating = plain.glance(cell) + (lead > 0 ? plain.lookAlongLines(cell) : 0);
          expect(Math.abs((list[at] >> CELL_BITS) / RATING_UNIT - rating)).toBeLessThan(0.03);
        });
      }),
      { numRuns: 12 },
    );
  },
);

test('a position scores alike in a mirror, and on any board that leaves it room', () => {
  const createNetwork = loadNetwork();
  const judge = (pos, size) => {
    const position = unwrap(parsePosition(pos, { size }));
    const network = modelOf(createNetwork, position);
    const list = Int32Array.from(emptyPoints(position), cellOf);
    network.rate(list, list.length);
    return [network.estimate(), Math.max(...list) >> CELL_BITS];
  };
  expect(judge('j10j11k10', 20)).toEqual(judge('k11j11k10', 20));
  expect(judge('j10', 19)).toEqual(judge('j10', 20));
});

test('the layout fits the board, the lines and the weights', () => {
  expect([layout.CELLS, layout.STRIDE, layout.KEYS]).toEqual([CELLS, STRIDE, HALVES ** 2]);
  expect(WEIGHTS).toHaveLength(layout.WEIGHT_COUNT);
  for (const rule of RULE_NAMES) expect(linesOf(rule).count).toBeLessThanOrEqual(layout.MAX_LINES);
});
