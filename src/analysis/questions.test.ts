import { expect, test } from 'vitest';
import { unwrap } from '../core/result.ts';
import { createEngine } from '../engine/index.ts';
import { parsePosition } from '../games/gomoku/judge.ts';
import { play } from '../games/gomoku/position.ts';
import { loadPuzzle } from '../puzzles/load.ts';
import { analyseWith } from './analyse.ts';
import { explainLoss, explainWin } from './explain.ts';
import { ask } from './questions.ts';
import { runJob } from './run-job.ts';

const analyse = analyseWith(createEngine({ now: () => 0 }));
const at = (pos, rule) => unwrap(parsePosition(pos, { rule }));

test('a win by threats is no win by fours, and is "not found yet" with too few nodes', async () => {
  const { position } = await loadPuzzle('c1d7b1');
  expect(await ask('threats', position, analyse, 5)).toEqual({ verdict: 'unknown' });
  expect(await ask('fours', position, analyse, 1e6)).toEqual({ verdict: 'none' });
  expect(await ask('threats', position, analyse, 1e6)).toMatchObject({
    verdict: 'proven',
    win: { by: 'threats' },
  });
});

test.each([
  ['a broken three has three defences', 'h8a1i8o1k8', { defences: ['g8', 'j8', 'l8'] }],
  ['an open four has none', 'h8a1i8o1j8o15k8', { verdict: 'none', defences: [] }],
  [
    'a four that must be blocked only gains time',
    'a1a2h8a3i8a4j8',
    { defences: ['g8', 'k8'], delays: ['a5', 'a6'] },
  ],
  ['a win of its own is a defence', 'o15b2h8c2i8d2j8', { defences: ['e2', 'g8', 'k8'] }],
  ['no threat needs none', 'h8', { verdict: 'none' }],
])('%s', async (_, pos, expected) => {
  const answer = await ask('defence', at(pos), analyse, 1e6);
  // Stones in the corners lose in the end, so this asks only what stops the threat.
  const defences = answer.defences?.concat(answer.losing).sort();
  expect({ ...answer, defences }).toMatchObject(expected);
});

test('a move that stops the threats, but loses to a quiet move, is no defence', async () => {
  const { defences, losing } = await ask(
    'defence',
    at('h8i9h6h9j6g8g9i7i10j7', 'renju'),
    analyse,
    500_000,
  );
  expect([defences.includes('k7'), losing.includes('k6')]).toEqual([true, true]);
});

test.each([
  ['h8a1i8o1j8g8k8', 'a15', 'l8', { kind: 'four', stones: ['h8', 'i8', 'j8', 'k8'] }],
  ['h8a1i8o1k8', 'a15', 'j8', { kind: 'three', stones: ['h8', 'i8', 'k8'] }],
  ['h8a1i8o1j8', 'g8', 'k8', { kind: 'wrongBlock' }],
  ['h8g8i8a1j8o1k9o15k10', 'a15', 'k8', { kind: 'fourThree', point: 'k8' }],
  ['h8a1i8o1j9o15j10', 'a15', 'j8', { kind: 'doubleThree', point: 'j8' }],
  ['h8a1i8', 'a15', 'j8', undefined],
])('after %s, %s is explained by the reply %s', (pos, move, reply, expected) => {
  const before = at(pos);
  expect({ cause: explainLoss(before, unwrap(play(before, move)), [reply]) }).toMatchObject({
    cause: expected,
  });
});

test('under Renju, a foul is named, and so is the block that Black may not play', () => {
  const before = at('h9a1h10c1i8e1j8g1', 'renju');
  expect(explainLoss(before, unwrap(play(before, 'h8')), [])).toMatchObject({
    foul: 'double-three',
  });
  const trap = at('h9g7h10f6i8e5j8o1c3', 'renju');
  expect(explainWin(trap, ['d4'], 29_997)).toEqual({ by: 'fours', length: 2, trap: 'h8' });
});

test('a line is a win by threats only if it is whole, and has no quiet move', () => {
  const start = at('h8a1i8o1j9o15j10a15');
  expect(explainWin(start, ['j8', 'k8', 'j11', 'j12', 'j7'], 29_995)).toMatchObject({
    by: 'threats',
    length: 3,
  });
  expect(explainWin(start, ['j8', 'k8'], 29_995).by).toBe('force');
});

test('a long search sends heartbeats, so that the page does not take it for dead', () => {
  let readings = 0;
  const messages = [];
  const job = { position: at('h8a1'), limits: { nodes: 100_000 } };
  runJob(createEngine({ now: () => 2 * readings++ }), job, (message) => messages.push(message));
  expect(messages).toContainEqual({ isHeartbeat: true });
});
