import { expect, test } from 'vitest';
import { unwrap } from '../../src/core/result.ts';
import { parsePosition } from '../../src/games/gomoku/judge.ts';
import { DOUBLE_THREE_AT_H8 } from '../../tests/support/positions.ts';
import { Brain } from './brain.ts';
import { formatScore, playMatch } from './match.ts';

const always = (move, more = {}) => ({
  name: move,
  start: async () => {},
  move: async () => move,
  ...more,
});
const opening = (pos, rule) => [unwrap(parsePosition(pos, { rule }))];

test('each opening is played with both colours', async () => {
  const { points } = await playMatch([always('l8'), always('l8')], opening('h8a1i8a3j8a5k8a7'));
  expect(points).toEqual([1, 0]);
});

test.each([
  ['a taken point', always('h9')],
  ['a foul', always('h8')],
  ['no move', always('ERROR')],
  ['lateness', always('o15', { timeMs: -1000 })],
])('%s forfeits the game', async (_, player) => {
  const { points, conduct } = await playMatch(
    [player, always('h9')],
    opening(DOUBLE_THREE_AT_H8, 'renju'),
  );
  expect([points[0], conduct[0].forfeits]).toEqual([0, 1]);
});

test('a win that is claimed and not won is counted', async () => {
  const players = [always('l8', { claimsWin: true }), always('l8')];
  const { conduct } = await playMatch(players, opening('h8a1i8a3j8a5k8a7'));
  expect(conduct).toMatchObject([{ claims: 2, brokenClaims: 1 }, { claims: 0 }]);
});

test('the interval is taken over openings', () => {
  expect(formatScore([1, 0, 0, 1, 0.5, 0.5])).toBe('2–2–2, 50.0% ± 0.0');
  expect(formatScore([1, 1, 0, 0])).toBe('2–2–0, 50.0% ± 98.0');
});

test('a Gomocup engine is driven by its path, and a wrong path is named', async () => {
  const brain = new Brain('dist/node/apps/cli/pbrain/main.js', { nodes: 100 });
  await brain.start({ rule: 'freestyle', size: 15 });
  expect(await brain.move(opening('c2b2d2a9e2a11f2')[0])).toBe('g2');
  expect(brain.claimsWin).toBe(false);
  await brain.move(opening('h8a1i8a3j8a5')[0]);
  expect(brain.claimsWin).toBe(true);
  brain.end();
  await expect(new Brain('no-such-engine', { nodes: 1 }).ready()).rejects.toThrow(/ENOENT/);
});
