import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cellOf, crowded, emptyPoints, fastBoardOf } from '../../../tests/support/boards.ts';
import { plainNetwork } from '../../../tests/support/plain-network.ts';
import { range } from '../../core/list.ts';
import { seededRandom } from '../../core/random.ts';
import { unwrap } from '../../core/result.ts';
import { parsePosition } from '../../games/gomoku/judge.ts';
import { RULE_NAMES } from '../../games/gomoku/rules.ts';
import { CELL_BITS, CELLS, EMPTY, STRIDE } from '../cells.ts';
import { HALVES } from '../line-keys.ts';
import { RATING_UNIT } from '../model.ts';
import { scoreOfLogit } from '../scores.ts';
import * as layout from './layout.ts';
import { linesOf } from './lines.ts';
import { loadNetwork } from './network.ts';
import { WEIGHTS } from './weights.ts';

const random = seededRandom(1);
const RANDOM_WEIGHTS = range(layout.WEIGHT_COUNT).map(() => Math.round(80 * random() - 40));

test.each([
  ['trained', WEIGHTS],
  ['random', RANDOM_WEIGHTS],
])(
  'with %s weights the kernels agree with the plain network, as stones come and go',
  (_, weights) => {
    const createNetwork = loadNetwork(weights);
    const steps = fc.array(fc.option(fc.nat(), { freq: 3 }), { minLength: 5, maxLength: 25 });
    fc.assert(
      fc.property(crowded(RULE_NAMES), steps, (position, moves) => {
        const board = fastBoardOf(position);
        const network = createNetwork(board);
        const emptyCells = () => range(CELLS).filter((cell) => board.stones[cell] === EMPTY);
        for (const move of moves) {
          if (move !== null) board.play(emptyCells()[move % emptyCells().length]);
          else if (board.stoneCount > 0) board.undo();
          if (move % 2) network.estimate();
        }
        const plain = plainNetwork(board, weights);
        expect(Math.abs(network.estimate() - scoreOfLogit(plain.logit))).toBeLessThanOrEqual(1);
        const cells = emptyCells().filter((_, index) => index % 3 === 0);
        const list = Int32Array.from(cells);
        network.rate(list, list.length);
        const errors = cells.map(
          (cell, at) => (list[at] >> CELL_BITS) / RATING_UNIT - plain.rate(cell),
        );
        expect(Math.max(...errors.map(Math.abs))).toBeLessThan(0.03);
      }),
      { numRuns: 12 },
    );
  },
);

test('a position scores alike in a mirror, and on any board that leaves it room', () => {
  const createNetwork = loadNetwork();
  const judge = (pos, size) => {
    const position = unwrap(parsePosition(pos, { size }));
    const network = createNetwork(fastBoardOf(position));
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
