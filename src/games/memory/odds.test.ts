import { expect, test } from 'vitest';
import { referenceText } from '../../../tests/support/reference.ts';
import { MAX_PAIRS } from './layout.ts';
import { par } from './odds.ts';
import { bestTurn, expectedLead } from './tactics.ts';

test('two pairs take two attempts one time in three, and otherwise three', () => {
  expect(par(2)).toBeCloseTo(8 / 3, 12);
});

test('par on the largest board meets the formula of Velleman and Warrington', () => {
  const formula = (3 - 2 * Math.LN2) * MAX_PAIRS + 7 / 8 - 2 * Math.LN2;
  expect(par(MAX_PAIRS)).toBeCloseTo(formula, 2);
});

test('the best turn follows the rule of Zwick and Paterson', () => {
  const rule = (n, k) => {
    if ((n + k) % 2 === 1 && 3 * k >= 2 * (n + 1)) return 0;
    return (k >= 1 && (n + k) % 2 === 0) || (n === 6 && k === 1) ? 1 : 2;
  };
  for (let pairs = 5; pairs <= 30; pairs++) {
    for (let known = 0; known < pairs; known++) {
      expect(bestTurn(pairs, known, true), `${pairs}, ${known}`).toBe(rule(pairs, known));
    }
  }
});

test('every reference value agrees', (context) => {
  const { solo, twoPlayer } = JSON.parse(referenceText(context, 'memory/memory-oracles.json'));
  expect(Math.min(solo.length, twoPlayer.length)).toBeGreaterThan(10);
  for (const { pairs, turns } of solo) expect(par(pairs)).toBeCloseTo(turns, 5);
  for (const { pairs, known, lead, best } of twoPlayer) {
    expect(expectedLead(pairs, known)).toBeCloseTo(lead, 5);
    expect(best).toContain(bestTurn(pairs, known, true));
  }
});
