import { expect, test } from 'vitest';
import { pairfive } from '../support/command.ts';
import { BLACK_WINS, SIX_AT_F8 } from '../support/positions.ts';

const OPEN_THREE = 'h8a1i8a3j8a5';

const answers = ({ stdout }) =>
  stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

test('a win ends the search at once, and its line ends the game', () => {
  const [{ move, win, line }] = answers(
    pairfive(['solve', '--json', '--time', '600000', OPEN_THREE]),
  );
  expect([win, line.startsWith(move)]).toEqual([true, true]);
  expect(answers(pairfive(['judge', '--json', OPEN_THREE + line]))[0].result).toBe('black');
});

test('the rule and the size apply', () => {
  const solve = (...args) => answers(pairfive(['solve', '--json', '--time', '20', ...args]))[0];
  expect(solve(SIX_AT_F8)).toMatchObject({ move: 'f8', win: true });
  expect(solve('--rule', 'standard', SIX_AT_F8).move).not.toBe('f8');
  expect(solve('--size', '9', '')).toMatchObject({ move: 'e5', win: false });
});

test('people get a sentence and the line', () => {
  expect(pairfive(['solve', SIX_AT_F8]).stdout).toBe(
    'Black plays f8: makes five.\nLine: f8 (0 nodes)\n',
  );
});

test('bad and finished positions are named, and the rest are still solved', () => {
  const run = pairfive(['solve', '--json'], `h8h8\n\n${BLACK_WINS}\r\n${OPEN_THREE}`);
  expect(run.stderr).toMatch(/line 1: .*h8.*\n.*line 3: the game is over/);
  expect(answers(run)).toMatchObject([{ pos: OPEN_THREE, win: true }]);
  expect(run.status).toBe(1);
});

test('a time that is no number is refused', () => {
  const run = pairfive(['solve', '--time', 'soon', 'h8']);
  expect([run.status, run.stdout]).toEqual([1, '']);
  expect(run.stderr).toMatch(/--time.*whole number/);
});
