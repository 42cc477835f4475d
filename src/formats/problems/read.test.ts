import fc from 'fast-check';
import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { referenceLines, referenceText } from '../../../tests/support/reference.ts';
import { splitPos } from '../../games/gomoku/notation.ts';
import { formatSetFile, formatSetLink, parseSetLink } from './own-set.ts';
import { readProblems } from './read.ts';
import { formatStones, parseStones, setUp } from './stones.ts';

const read = (text, encoding = 'utf-8') => readProblems(iconv.encode(text, encoding), 'standard');
const problemsOf = (value) =>
  read(typeof value === 'string' ? value : JSON.stringify(value)).value.problems;
const briefly = (value) =>
  problemsOf(value).map(({ stones, task, flaw }) => [stones, flaw ?? task].join(' | '));

const SET = {
  title: 'Week 1 · 第一周',
  problems: [
    {
      title: 'Easy',
      stones: 'r15 b g8h8i8j8 f8',
      task: 'any',
      puzzle: 'five r15 b g8h8i8j8 f8 k8',
    },
  ],
};

test('Kaibao’s stones are a set-up, with White to move if Black has more', () => {
  expect(
    briefly([
      ['H8,1', 'A15,2'],
      ['H8,1', 'I8,1', 'H9,2'],
      [],
      ['H8,1', 'H8,2'],
      ['P8,1'],
      ['H8'],
      5,
    ]),
  ).toEqual([
    'r15 b h8 a15 | any',
    'r15 w h8i8 h9 | any',
    ' | noStones',
    ...Array(4).fill(' | badStones'),
  ]);
});

test('the Renju tool’s puzzles inherit the defaults, and what is not supported is named', () => {
  const puzzles = [
    { mode: 0, title: 'Cover' },
    { stones: 'H8I9', blackStones: 'A1', whiteStones: 'B1', side: 1 },
    { stones: 'H8', rule: 2, mode: 199 },
    { stones: 'H8', mode: 207, side: 2 },
    { stones: 'H8', mode: 209 },
    { stones: 'A15I7', size: 9 },
    { stones: 'A15', size: 6 },
    { stones: 'H8', rule: 1 },
  ];
  const file = { defaultSettings: { title: 'Cup<br>1', rule: 0, mode: 32 }, puzzles };
  expect(read(JSON.stringify(file)).value.title).toBe('Cup 1');
  expect(briefly(file)).toEqual([
    ' | noStones',
    'f15 b a1h8 b1i9 | fours',
    'r15 w h8  | fouls',
    'f15 w h8  | defend',
    'f15 w h8  | otherTask',
    'f9 b a9 i1 | fours',
    ' | badSize',
    ' | badRule',
  ]);
});

test('each set-up in an SGF is a problem, and a game without one is its last position', () => {
  expect(briefly('(;GM[4]RU[Renju]AB[hh]AW[ih];W[aa];B[bb])(;GM[4];B[hh];W[ih])(;GM[4])')).toEqual([
    'r15 w h8 i8 | any',
    's15 b h8 i8 | any',
    's15 b   | noStones',
  ]);
  const book = problemsOf('(;GM[4]GN[Book](;AB[hh]C[One\nBlack wins])(;AB[aa];AW[bb]PL[W]C[Two]))');
  expect(book.map(({ title, stones }) => [title, stones])).toEqual([
    ['One', 's15 w h8 '],
    ['Two', 's15 w a15 b14'],
  ]);
});

test.each(['utf-8', 'utf-16', 'gbk'])('a file saved as %s keeps its title', (encoding) => {
  const title = '第一届画眉杯双杀赛的题目合集';
  const json = JSON.stringify({ defaultSettings: { title }, puzzles: [{ stones: 'H8' }] }, null, 2);
  expect(read(`\r\n${json.replaceAll('\n', '\r\n')}`, encoding).value.title).toBe(title);
});

test.each([
  ['[\n["H8,1"', { badJsonOnLine: 2 }],
  ['// Week 1\n[["H8,1"]]', { badJsonOnLine: 1 }],
  ['{"format": "pairfive-puzzles", "version": 1}', 'damaged'],
  ['{"title": "Settings"}', 'noProblems'],
  ['[]', 'noProblems'],
  [JSON.stringify(Array(1001).fill([])), 'tooMany'],
  ['(;B[hh])'.repeat(1001), 'tooMany'],
  [' '.repeat(2 ** 23 + 1), 'tooBig'],
  ['{"format": "pairfive-puzzles", "version": 2}', 'newerVersion'],
  ['', { cause: 'empty' }],
])('file %# is refused with its cause', (text, error) => {
  expect(read(text)).toEqual({ ok: false, error });
});

test('a set survives its file and its link, with only its proven puzzles', () => {
  const set = {
    ...SET,
    problems: [...SET.problems, { title: '', stones: '', task: 'any', flaw: 'noStones' }],
  };
  expect(read(formatSetFile(set)).value).toEqual({ ...SET, warnings: [] });
  expect(parseSetLink(`${formatSetLink(set)}.`).value).toEqual(SET);
  expect(parseSetLink(formatSetLink(set).slice(0, -20))).toEqual({
    ok: false,
    error: 'damagedLink',
  });
});

test('a link of the first version opens', () => {
  expect(
    parseSetLink(
      '1pq1YqySzJSVWyUgpPTc1WMFQ4tF3h-Zo1T3Y0PJ24QklHqaC0qiontVjJKhqh0jWxuBIuBeSnZZalKhQZmiokKaRbZFhkWmRZKKRZKGRbKNXG1gIA85d8e0ee',
    ).value,
  ).toEqual(SET);
});

test('no JSON makes the reader throw, and whatever stones it gives can be read back', () => {
  const point = fc.stringMatching(/^[A-Pa-p]\d{1,2}$/);
  const field = fc.oneof(
    fc.jsonValue({ maxDepth: 1 }),
    fc.nat(20),
    fc.array(point).map((all) => all.join('')),
  );
  const keys = fc.constantFrom(
    'stones',
    'blackStones',
    'whiteStones',
    'size',
    'side',
    'rule',
    'mode',
    'title',
  );
  const entry = fc.oneof(
    fc.dictionary(keys, field),
    fc.array(
      fc.oneof(
        point.map((each) => `${each},1`),
        field,
      ),
    ),
    field,
  );
  const file = fc.oneof(
    fc.array(entry),
    fc.record({ defaultSettings: entry, puzzles: fc.array(entry) }),
    fc.jsonValue(),
  );
  fc.assert(
    fc.property(file, (json) => {
      for (const { stones, flaw } of read(JSON.stringify(json)).value?.problems ?? [])
        expect(stones ? formatStones(parseStones(stones)) === stones : flaw !== undefined).toBe(
          true,
        );
    }),
  );
});

test('real files are read as they are meant', (context) => {
  const expected = referenceLines(context, 'gomoku/problems/expected.jsonl');
  for (const { file, puzzle, toMove, moves, ...rest } of expected) {
    const problems = problemsOf(referenceText(context, `gomoku/problems/${file}`));
    const inTurn = (parity) => splitPos(moves).filter((_, ply) => ply % 2 === parity);
    const stones = moves ? { black: inTurn(0), white: inTurn(1) } : rest;
    expect(problems[puzzle].stones, `${file} ${puzzle}`).toBe(
      formatStones(setUp(rest, stones, toMove)),
    );
  }
});
