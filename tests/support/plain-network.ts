// The network in plain TypeScript, from the stones alone. It is what the kernels must agree with.
import { range } from '../../src/core/list.ts';
import { CELLS, EMPTY, STEPS } from '../../src/engine/cells.ts';
import { dangerIn, OFFSET_KINDS, pairIndex, theirFocus } from '../../src/engine/move-context.ts';
import * as L from '../../src/engine/network/layout.ts';
import { headFor } from '../../src/engine/network/lines.ts';

const sumOf = (numbers) => numbers.reduce((sum, number) => sum + number, 0);
const dot = (values, weights, start) =>
  sumOf(values.map((value, at) => value * weights[start + at]));
const rectified = (values) => values.map((value) => Math.max(0, value));

/** The cells that a colour sees to one side, up to a wall or an enemy stone. */
function seen(board, cell, step, colour) {
  const cells = [];
  for (let next = cell + step; cells.length < L.SIGHT; next += step) {
    if (board.stones[next] !== EMPTY && board.stones[next] !== colour) break;
    cells.push(next);
  }
  return cells;
}

function outlook(board, cell, direction, colour) {
  const side = colour === 0 ? board.black : board.white;
  const views = [-1, 1].map((sign) => {
    const cells = seen(board, cell, sign * STEPS[direction], colour);
    const stones = cells.map((near, at) => (board.stones[near] === colour ? 2 ** at : 0));
    return 2 ** cells.length + sumOf(stones);
  });
  const shape = (side.shapes[cell] >> (4 * direction)) & 15;
  return { shape, canFoul: side.canFoul, views: pairIndex(Math.max(...views), Math.min(...views)) };
}

function featuresOf(board, weights, cell, colour) {
  const isInReach = (step) =>
    range(2 * board.reach + 1).some((at) => board.stones[cell + (at - board.reach) * step] < EMPTY);
  if (board.stones[cell] !== EMPTY || !STEPS.some(isInReach)) return range(L.FEATURES).fill(0);
  const parts = range(4).flatMap((direction) => {
    const [own, enemy] = [colour, 1 - colour].map((each) => outlook(board, cell, direction, each));
    return [
      L.OWN_SHAPE_PARTS + own.shape,
      L.ENEMY_SHAPE_PARTS + enemy.shape,
      L.SHAPE_PAIR_PARTS + 16 * own.shape + enemy.shape,
      L.OWN_VIEW_PARTS + own.views,
      L.ENEMY_VIEW_PARTS + enemy.views,
      L.FOUL_PARTS + (own.canFoul ? 16 + own.shape : enemy.canFoul ? 32 + enemy.shape : 0),
    ];
  });
  return rectified(
    range(L.FEATURES).map((at) => sumOf(parts.map((part) => weights[part * L.FEATURES + at]))),
  );
}

function layer(inputs, weights, start, biases, count) {
  return range(count).map(
    (unit) =>
      weights[biases + unit] +
      sumOf(inputs.map((input, at) => input * weights[start + at * count + unit])),
  );
}

/** Gives the log odds of a win, and the two parts of a cell's rating in log odds. */
export function plainNetwork(board, wholeWeights) {
  const weights = wholeWeights.map((weight) => weight / L.UNIT);
  const colours = [board.toMove, 1 - board.toMove];
  const features = colours.map((colour) =>
    range(CELLS).map((cell) => featuresOf(board, weights, cell, colour)),
  );
  const inputs = features.flatMap((byCell) =>
    range(L.FEATURES).map((at) => sumOf(byCell.map((own) => own[at])) / L.POOLING),
  );
  const head = headFor(board.rule, board.toMove);
  const danger = dangerIn(board);
  const firstBiases = L.FIRST_BIASES + head * L.FIRST_UNITS;
  const first = rectified(layer(inputs, weights, L.FIRST_LAYER, firstBiases, L.FIRST_UNITS));
  const secondBiases = L.SECOND_BIASES + head * L.SECOND_UNITS;
  const second = rectified(layer(first, weights, L.SECOND_LAYER, secondBiases, L.SECOND_UNITS));
  const planBiases = L.PLAN_BIASES + danger * 2 * L.FEATURES;
  const plan = layer(first, weights, L.PLAN_LAYER, planBiases, 2 * L.FEATURES).map(
    (worth) => Math.round(worth * L.UNIT) / L.UNIT,
  );

  function glance(role, cell) {
    const own = features[role][cell];
    const byOffsets = [board.recent(2), theirFocus(board)].map((move, which) => {
      const offsets = L.OFFSET_WEIGHTS + (2 * danger + which) * L.MOVE_OFFSETS_SIZE;
      const start = offsets + OFFSET_KINDS[CELLS + cell - move] * L.OFFSET_SIZE + role * L.LANES;
      return dot(own.slice(L.LANES, 2 * L.LANES), weights, start);
    });
    return dot(own, plan, role * L.FEATURES) + sumOf(byOffsets);
  }

  function lookAlongLines(role, cell) {
    const byRays = range(8).map((ray) => {
      const step = (ray % 2 ? 1 : -1) * STEPS[ray >> 1];
      const { shape } = outlook(board, cell, ray >> 1, colours[role]);
      const gate = shape * (L.SIGHT + 1) + seen(board, cell, step, colours[role]).length;
      const heard = range(L.SIGHT).flatMap((at) =>
        features[role][cell + (at + 1) * step].slice(0, L.LANES),
      );
      return dot(heard, weights, L.GATES + role * L.PLAYER_GATES_SIZE + gate * L.GATE_SIZE);
    });
    return sumOf(byRays);
  }

  return {
    logit: dot(second, weights, L.OUTPUTS + head * L.SECOND_UNITS),
    glance: (cell) => glance(0, cell) + glance(1, cell),
    lookAlongLines: (cell) => lookAlongLines(0, cell) + lookAlongLines(1, cell),
  };
}
