import { expect, test } from 'vitest';
import { engineWith } from '../../src/engine/engine.ts';
import { parsePosition } from '../../src/games/gomoku/judge.ts';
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

test('--lines lists the best moves, and --exclude leaves some out', () => {
  const solve = (...args) => answers(pairfive(['solve', '--json', '--nodes', '3000', ...args]))[0];
  const { move, lines } = solve('--lines', '3', OPEN_THREE);
  expect(lines.map(({ win }) => win).slice(0, 2)).toEqual([true, true]);
  expect([lines.length, lines[0].move, lines[2].line.startsWith(lines[2].move)]).toEqual([
    3,
    move,
    true,
  ]);
  expect(solve('--exclude', 'G8, a9', OPEN_THREE)).toMatchObject({ move: 'k8', win: true });
  expect(pairfive(['solve', '--exclude', 'z20', 'h8']).stderr).toMatch(/--exclude/);
});

test('--goal looks for one kind of win, and says whether it tried everything', () => {
  const DOUBLE_THREE = 'h9a1h10o1i8a15j8o15';
  expect(pairfive(['solve', '--goal', 'vcf', DOUBLE_THREE]).stdout).toMatch(
    /^No win by fours .* fails/,
  );
  expect(pairfive(['solve', '--goal', 'vct', DOUBLE_THREE]).stdout).toMatch(/wins by force/);
});

test('without WebAssembly the pattern model plays', () => {
  const env = { NODE_OPTIONS: '--jitless' };
  const [plain] = answers(pairfive(['solve', '--json', '--nodes', '500', 'h8h9'], '', env));
  const engine = engineWith({ now: () => 0 });
  const { move, score } = engine.search(parsePosition('h8h9').value, { nodes: 500 }).value;
  expect(plain).toMatchObject({ move, score });
});
