import { expect, test } from 'vitest';
import { DOUBLE_THREE_AT_H8, fullBoardMoves, SIX_AT_F8 } from '../../tests/support/positions.ts';
import { referenceLines } from '../../tests/support/reference.ts';
import { range, unique } from '../core/list.ts';
import { unwrap } from '../core/result.ts';
import { isEmpty, pointsOf } from '../games/gomoku/board.ts';
import { parsePosition } from '../games/gomoku/judge.ts';
import { formatPoint } from '../games/gomoku/notation.ts';
import { play } from '../games/gomoku/position.ts';
import { RULE_NAMES } from '../games/gomoku/rules.ts';
import { engineWith } from './engine.ts';
import { createEngine, LEVELS } from './index.ts';

const OPENING = 'c5e6e3';
const BLACK_HAS_FOUR = 'h8g8i8a1j8a3k8';

const newEngine = (now = () => 0) => createEngine({ now, tableBytes: 2 ** 20 });
const positionOf = (pos, setup) => unwrap(parsePosition(pos, setup));
const search = (pos, setup, limits = { nodes: 5000 }) =>
  unwrap(newEngine().search(positionOf(pos, setup), limits));

// A refactoring keeps these numbers. A change that moves them comes with a match result.
test.each([
  ['freestyle', 11811, 18948],
  ['standard', 15088, 14852],
  ['renju', 25972, 19522],
])('a fixed search under %s visits a fixed number of nodes with each model', (rule, ...nodes) => {
  const engines = [engineWith({ now: () => 0, tableBytes: 2 ** 20 }), newEngine()];
  const position = positionOf('h8h9j9i7g7i9i8j8', { rule });
  const limits = { depth: 10, hurry: true };
  expect(engines.map((engine) => engine.search(position, limits).value.nodes)).toEqual(nodes);
});

test('the first five levels play the same with the network as without it', () => {
  const engines = [newEngine(), engineWith({ now: () => 0, tableBytes: 2 ** 20 })];
  const position = positionOf('h8h9j9i7');
  engines[0].search(position, { nodes: 2000 });
  for (const level of [1, 2, 3, 4, 5]) {
    const [first, second] = engines.map((engine) =>
      engine.chooseMove(position, { level, seed: 1 }),
    );
    expect(first).toEqual(second);
  }
});

test('it makes five sooner than block, and blocks a four', () => {
  expect(search('h8a1i8a2j8a3k8a4')).toMatchObject({ win: true, score: 29_999 });
  expect(search(BLACK_HAS_FOUR)).toMatchObject({ move: 'l8', win: false });
});

test('a lost position is reported as lost, and still gets a block', () => {
  const { move, score, win } = search('h8a1i8a3j8a5k8');
  expect(['g8', 'l8']).toContain(move);
  expect([score, win]).toEqual([-29_998, false]);
});

test('six in a row wins only under freestyle', () => {
  expect(search(SIX_AT_F8)).toMatchObject({ move: 'f8', score: 29_999 });
  for (const rule of ['standard', 'renju']) expect(search(SIX_AT_F8, { rule }).move).not.toBe('f8');
});

test('a double three wins, except under Renju', () => {
  const pos = 'h9a1h10o1i8a15j8o15';
  expect(search(pos)).toMatchObject({ win: true, score: 29_995 });
  expect(search(pos, { rule: 'renju' }).move).not.toBe('h8');
});

test('White wins under Renju by a four that Black may not block', () => {
  const { line, score } = search('h9e5h10f6i8d4j8a1c3', { rule: 'renju' });
  expect([line[0], score]).toEqual(['g7', 29_997]);
});

test('a pass in the move list hands over the turn', () => {
  const analysis = search('h8a1i8a3j8--', { rule: 'renju' });
  expect(analysis).toMatchObject({ win: true, score: 29_997 });
});

test('the last empty point is played, and a finished game is refused', () => {
  const moves = fullBoardMoves();
  expect(search(moves.slice(0, -1).join(''), { size: 9 }).line).toEqual(moves.slice(-1));
  const full = positionOf(moves.join(''), { size: 9 });
  expect(newEngine().search(full, {}).error).toBe('gameOver');
  expect(newEngine().chooseMove(full, { level: 1, seed: 1 }).error).toBe('gameOver');
});

test('bad limits, levels and table sizes are refused', () => {
  const position = positionOf(OPENING);
  for (const limits of [
    { nodes: -1 },
    { timeMs: Number.NaN },
    { depth: -1 },
    { lines: 0 },
    { lines: 1.5 },
    { goal: 'vcx' },
    { goal: 'vcf', balance: true },
    { exclude: ['z99'] },
    { exclude: ['--'] },
  ]) {
    expect(newEngine().search(position, limits).error).toBe('badLimit');
  }
  for (const level of [0, 1.5, LEVELS.length + 1]) {
    expect(newEngine().chooseMove(position, { level, seed: 1 }).error).toBe('badLevel');
  }
  expect(() => createEngine({ now: () => 0, tableBytes: 10 })).toThrow(/tableBytes/);
});

test('a rule that the engine does not implement is refused', () => {
  const position = { ...positionOf(OPENING), rule: 'caro' };
  expect(newEngine().search(position, { nodes: 100 }).error).toBe('unknownRule');
  expect(newEngine().chooseMove(position, { level: 1, seed: 1 }).error).toBe('unknownRule');
});

test('nodes, the clock and a stop each end a search', () => {
  expect(search(OPENING, {}, { nodes: 1000 }).nodes).toBeLessThan(1020);
  let time = 0;
  const engine = newEngine(() => time++);
  engine.search(positionOf(OPENING), { timeMs: 50 });
  expect(time).toBeGreaterThan(50);
  expect(time).toBeLessThan(60);
  let asked = 0;
  const stopped = unwrap(engine.search(positionOf(OPENING), { shouldStop: () => ++asked === 5 }));
  expect(asked).toBe(5);
  expect(play(positionOf(OPENING), stopped.move).ok).toBe(true);
});

test.each(RULE_NAMES)('one engine plays whole legal games under %s on several sizes', (rule) => {
  const engine = newEngine();
  for (const size of [9, 14, 20]) {
    let position = positionOf('', { rule, size });
    while (!position.ending) {
      const level = 1 + ((position.moves.length + size) % 4);
      position = unwrap(
        play(position, unwrap(engine.chooseMove(position, { level, seed: 3 })).move),
      );
    }
    expect(position.ending.by).not.toBe('foul');
  }
});

test('a seed repeats a move whatever came before, and seeds differ', () => {
  const engine = newEngine();
  const moves = (level) =>
    range(12).map((seed) => unwrap(engine.chooseMove(positionOf('h8'), { level, seed })).move);
  for (const level of [1, 4]) {
    const first = moves(level);
    engine.search(positionOf('h8h9'), { nodes: 3000 });
    expect(moves(level)).toEqual(first);
    expect(unique(first).length).toBeGreaterThan(2);
  }
});

test('the first level overlooks a four at times, the fourth never, and none commits a foul', () => {
  const engine = newEngine();
  const moves = (position, level) =>
    range(40).map((seed) => unwrap(engine.chooseMove(position, { level, seed })).move);
  const four = positionOf('a1h8g8i8a3j8a5k8');
  const blocks = (level) => moves(four, level).filter((move) => move === 'l8').length;
  expect(blocks(1)).toBeGreaterThan(10);
  expect(blocks(1)).toBeLessThan(40);
  expect(blocks(4)).toBe(40);
  expect(moves(positionOf(DOUBLE_THREE_AT_H8, { rule: 'renju' }), 1)).not.toContain('h8');
});

/** Follows the engine's moves against every legal reply and a pass, with the plain rules as the referee. */
function winsAgainstAll(engine, position, plies) {
  const { move, score } = unwrap(engine.search(position, { nodes: 50_000 }));
  if (30_000 - score > plies) return false;
  // That open fours win is tested with the fast board.
  if (30_000 - score <= 3) return true;
  const next = unwrap(play(position, move));
  if (next.ending) return next.ending.winner === position.toMove;
  return pointsOf(next.board)
    .filter((point) => isEmpty(next.board, point))
    .map((point) => unwrap(play(next, formatPoint(point))))
    .concat({ ...next, toMove: position.toMove })
    .every((reply) =>
      reply.ending
        ? reply.ending.winner === position.toMove
        : winsAgainstAll(engine, reply, plies + 4),
    );
}

test.each(RULE_NAMES)('a win claimed under %s holds against every defence', (rule) => {
  const engine = newEngine();
  let checked = 0;
  for (let seed = 0; checked < 3; seed++) {
    let position = positionOf('', { rule, size: 9 });
    while (!position.ending) {
      const plies = 30_000 - unwrap(engine.search(position, { nodes: 2000 })).score;
      if (plies >= 7 && plies <= 9) {
        expect(winsAgainstAll(engine, position, plies), position.moves.join('')).toBe(true);
        checked++;
        break;
      }
      position = unwrap(
        play(position, unwrap(engine.chooseMove(position, { level: 2, seed })).move),
      );
    }
  }
});

test('the reference wins by fours are found, with a line that ends in the win', (context) => {
  const engine = newEngine();
  const wins = referenceLines(context, 'gomoku/forced-wins.jsonl');
  for (const { pos, rule, toMove } of wins.filter(
    ({ kind, plies }) => kind === 'vcf' && plies < 15,
  )) {
    const { win, line } = unwrap(engine.search(positionOf(pos, { rule }), { nodes: 200_000 }));
    expect(win, pos).toBe(true);
    expect(positionOf(pos + line.join(''), { rule }).ending?.winner, pos).toBe(toMove);
  }
});
