import { expect, test } from 'vitest';
import { pairfive } from '../support/command.ts';
import { BLACK_WINS, DOUBLE_THREE_AT_H8, fullBoardMoves } from '../support/positions.ts';

const verdicts = ({ stdout }) =>
  stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

test('each argument gets a verdict', () => {
  const positions = [BLACK_WINS, DOUBLE_THREE_AT_H8, `${DOUBLE_THREE_AT_H8}h8`, ''];
  expect(verdicts(pairfive(['judge', '--rule', 'renju', '--json', ...positions]))).toMatchObject([
    { result: 'black', forbidden: {} },
    { result: null, forbidden: { h8: 'double-three' } },
    { result: 'white' },
    { result: null, pos: '' },
  ]);
  const full = pairfive(['judge', '--size', '9', '--json', fullBoardMoves().join(' ')]);
  expect(verdicts(full)[0].result).toBe('draw');
});

test('people get a board and a sentence', () => {
  expect(pairfive(['judge', '--size', '9', '--rule', 'renju', 'e6a1e7c1f5e1g5g1']).stdout).toBe(`\
 9 . . . . . . . . .
 8 . . . . . . . . .
 7 . . . . X . . . .
 6 . . . . X . . . .
 5 . . . . ! X X . .
 4 . . . . . . . . .
 3 . . . . . . . . .
 2 . . . . . . . . .
 1 O . O . O . O . .
   a b c d e f g h i
Renju. X is Black, O is White, ! is forbidden.
Black to move.
e5 is forbidden for Black: it makes a double three.

`);
});

test.each([
  ['plain', `h8\n${BLACK_WINS}\n`],
  ['a mark, CRLF and blank lines', `\ufeffH8\r\n\r\n  \r\n${BLACK_WINS}`],
  ['old Mac line ends', `h8\r${BLACK_WINS}\r`],
  ['UTF-16', Buffer.from(`\ufeffh8\r\n${BLACK_WINS}\r\n`, 'utf16le')],
])('input with %s reads the same', (_, input) => {
  const run = pairfive(['judge', '--json'], input);
  expect(verdicts(run).map(({ pos }) => pos)).toEqual(['h8', BLACK_WINS]);
  expect(run.status).toBe(0);
});

test('a bad line is named, the rest are judged, and the status says so', () => {
  const run = pairfive(['judge', '--json'], `h8\r\nh8z1\r\n${'a1'.repeat(1e5)}\r\ni9`);
  expect(verdicts(run).map(({ pos }) => pos)).toEqual(['h8', 'i9']);
  expect(run.stderr).toBe(
    'pairfive: line 2: move 2, "z1", is off the board\n' +
      'pairfive: line 3: the moves are longer than 20000 characters\n',
  );
  expect(run.status).toBe(1);
});

test.each([
  [['judge', '--rule', 'caro', 'h8'], 'freestyle, standard, renju'],
  [['judge', '--size', '21', 'h8'], 'from 9 to 20'],
  [['judge', '\u001b[2J'], '"\ufffd[2j"'],
  [['jugde'], 'unknown command "jugde"'],
])('%j is refused with a cause and no stack trace', (args, cause) => {
  const { status, stdout, stderr } = pairfive(args);
  expect([status, stdout]).toEqual([1, '']);
  expect(stderr).toContain(cause);
  expect(stderr.trim()).not.toContain('\n');
});
