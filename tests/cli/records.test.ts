import { dirname } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { pairfive, temporaryFolder } from '../support/command.ts';

const folder = temporaryFolder();
afterAll(folder.remove);

const run = (command, content, ...args) =>
  pairfive([command, folder.write('game', content), ...args]);
const objects = ({ stdout }) =>
  stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

const TWO_GAMES = '(;RU[Renju]RE[W+R];B[hh](;W[ig])(;W[aa]))(;SZ[9]AB[aa]AW[ii];W[ee])';
const BLUNDER = 'h8h7f9g7j9f7a1e7d7i7';

test('convert prints a line of JSON for each game', () => {
  const setup = { setupBlack: ['a9'], setupWhite: ['i1'], toMove: 'white' };
  expect(objects(run('convert', TWO_GAMES, '--to', 'json'))).toEqual([
    { size: 15, rule: 'renju', moves: 'h8i9', nodes: 3, positions: 3, result: 'white' },
    { size: 9, rule: 'freestyle', moves: 'e5', nodes: 1, positions: 1, result: null, ...setup },
  ]);
});

test.each(['sgf', 'psq', 'pos'])('convert reads back the %s that it writes', (format) => {
  const options = ['--size', '20', '--rule', 'standard'];
  const { stdout } = run('convert', 'a1t20h8', '--to', format, ...options);
  expect(objects(run('convert', stdout, '--to', 'json', ...options))).toMatchObject([
    { size: 20, rule: 'standard', moves: 'a1t20h8' },
  ]);
});

test('convert merges files into one tree, and counts its positions', () => {
  const files = [folder.write('one', 'h8i9j10'), folder.write('two', '(;B[hh]C[Hm];W[gg];B[ff])')];
  const merged = pairfive(['convert', ...files, '--merge', '--to', 'sgf']).stdout;
  expect(merged).toContain('C[Hm]');
  expect(objects(run('convert', merged, '--to', 'json'))).toMatchObject([
    { nodes: 5, positions: 3 },
  ]);
  const refused = pairfive([
    'convert',
    files[0],
    folder.write('big', '(;SZ[19])'),
    '--merge',
    '--to',
    'sgf',
  ]);
  expect(refused).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining('19×19'),
  });
});

test('explore counts the games of a folder, and names what it skipped', () => {
  const games = temporaryFolder();
  games.write('one.sgf', '(;PB[Ann]DT[2019]RE[B+];B[hh];W[ig])(;DT[2021]RE[0];B[hh];W[hg])');
  games.write('two.txt', 'Black: Bo\n1. h8 g7 0-1');
  const path = dirname(games.write('notes.txt', 'Dear diary'));
  const explore = (...args) => pairfive(['explore', path, ...args]);
  const { stdout, stderr } = explore('h8', '--json');
  expect(JSON.parse(stdout)).toMatchObject({
    games: 3,
    moves: [
      { move: 'i9', games: 2, black: 1, white: 1, draw: 0 },
      { move: 'h9', games: 1, black: 0, white: 0, draw: 1 },
    ],
  });
  expect(stderr).toMatch(/notes\.txt.*1 file was skipped/s);
  expect(explore('h8', '--year', '2020-').stdout).toMatch(/^1 game .*\nh9 +1 +0 +0 +1 +50%/s);
  expect(explore('h8h8')).toMatchObject({ status: 1, stderr: expect.stringContaining('taken') });
  games.remove();
});

test('convert takes an encoding, and a link in place of a file', () => {
  const sgf = Buffer.from('(;PB[\xc0\xed\xff]EV[Cup];B[hh])', 'latin1');
  expect(objects(run('convert', sgf, '--to', 'json', '--encoding', 'windows-1251'))).toMatchObject([
    { black: 'Аня', event: 'Cup' },
  ]);
  const link = 'https://www.playok.com/p/?g=gm+h8i9';
  expect(pairfive(['convert', link, '--to', 'pos']).stdout).toBe('h8i9\n');
});

test('warnings go to standard error, and are no failure', () => {
  const first = run('convert', TWO_GAMES, '--to', 'psq');
  expect([first.status, first.stdout]).toEqual([0, 'Piskvorky 15x15, 0:0, 0\n8,8,0\n9,7,0\n-1\n']);
  expect(first.stderr).toMatch(/first of 2.*--game\n.*only the main line/);
  expect(run('convert', TWO_GAMES, '--to', 'pos', '--game', '2').stdout).toBe('a9i1--e5\n');
});

test.each([
  [() => run('convert', '(;B[hh]\n\x1b[2J)', '--to', 'json'), /line 2, column 1: "\uFFFD\[2J\)"/],
  [() => run('convert', 'h8', '--to', 'pdf'), /json, sgf, psq, pos/],
  [() => run('convert', 'h8', '--to', 'pos', '--game', '2'), /no game 2/],
  [() => pairfive(['review', folder.path]), /it is a folder/],
])('bad input gets one line that names the cause: %#', (command, cause) => {
  const { status, stdout, stderr } = command();
  expect([status, stdout, stderr.trim().includes('\n')]).toEqual([1, '', false]);
  expect(stderr).toMatch(cause);
});

test('review names the losing move, for people and in JSON', () => {
  expect(run('review', BLUNDER).stdout).toMatch(
    /7\. Black a1 .*\(proven\).*Move 7, Black a1, lost/s,
  );
  const pastTheFive = run('review', `${BLUNDER}o1`, '--json');
  expect(objects(pastTheFive)).toMatchObject([{ losingMove: { number: 7, isProven: true } }]);
  expect(pastTheFive.stderr).toMatch(/stops after move 10/);
});

test('review does not say that the stated winner lost', () => {
  const { stdout } = run('review', '(;RE[B+R];B[hh];W[hi];B[fg];W[gi];B[jg];W[fi];B[ao])');
  expect(stdout).toMatch(/Move 7, Black a1, gave White a forced win/);
  expect(stdout).not.toMatch(/lost/);
});
