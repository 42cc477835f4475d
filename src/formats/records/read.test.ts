import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { read, refusalOf, ZH } from '../../../tests/support/records.ts';
import { MAX_NODE_VALUES, MAX_NODES, MAX_RECORD_BYTES, MAX_WARNINGS } from './problems.ts';
import { readRecords } from './read.ts';
import { writeSgf } from './sgf-writer.ts';

const raw = (text) => Buffer.from(text, 'latin1');
const hex = (digits) => Buffer.from(digits.replaceAll(' ', ''), 'hex');
const library = (digits) =>
  Buffer.concat([raw('\xffRenLib\xff\x03\x04'.padEnd(20, '\xff')), hex(digits)]);

test.each([
  ['SGF', '(;GM[5]5A[gg];B[hh];W[hg])'],
  ['SGF with no semicolons', '(;GM[4]B[hh]W[hg])'],
  ['SGF with empty nodes', '(;;B[hh];;W[hg];)'],
  [
    'SGF among prose',
    'My game (a short one):\n(;CA[gb2312]SZ[15]MULTIGOGM[1]PL[X];B[hh];W[hg])\n---',
  ],
  ['old SGF', '(;SiZe[15]\r\n;Black [hh]\r\n;White[hg])\x1a'],
  ['UTF-16', Buffer.from('\ufeff(;B[hh];W[hg])', 'utf16le')],
  ['psq', '\ufeffPiskvorky 15x15, 11:11, 0\r\n8,8,0\r\n8,7,21\r\n-1\r\n'],
  ['pos', 'H8, h9\n'],
  ['a numbered list', '1. h8\n2. h9\n'],
  ['a gomocalc link', 'Look:\nhttps://www.gomocalc.com/#/h8h9 (I was Black)'],
  ['our own link', 'https://example.org/#/gomoku?rule=renju&size=15&moves=h8h9'],
  ["the study board's link", 'See http://192.168.1.5:8080/games/index.html#/study?moves=h8h9.'],
  ["the mini program's link", '/pages/study/study?rule=renju&size=15&moves=h8h9&review=1'],
  ['RenLib', library('0000 7800 6840')],
  ['RenLib with no last leaf and a stray byte', library('7800 6800 0a')],
  ['RenLib with no header', hex('7800 6840')],
  ['binary pos', hex('02 70 61')],
])('%s is told by its content, and row 1 is at the bottom', (_, file) => {
  expect(read(file)).toMatchObject({ size: 15, moves: 'h8h9', nodes: 2, warnings: [] });
});

test.each([
  ['(;B[hh];W[];B[tt];W[aa])', 'h8----a15'],
  ['(;SZ[20];B[tt];W[])', 't1--'],
  ['(;B[hh];B[aa])', 'h8--a15'],
  [library('7800 0000 0140'), 'h8--a15'],
  [hex('03 70 f0 00'), 'h8--a15'],
  ['(;B[hh])(;B[aa])', 'h8 | a15'],
  ['h8h9h10\n\na1a2a3', 'h8h9h10 | a1a2a3'],
])('passes and several games: %j', (file, moves) => {
  expect(read(file).moves).toBe(moves);
});

test('a pos is not taken for the binary format of the same length', () => {
  const pos = 'h8h9'.padEnd('h'.charCodeAt(0) + 1);
  expect(read(pos).moves).toBe('h8h9');
  expect(refusalOf(pos.replace('h9', 'h?'))).toBe('line 1: "h?" is not a move');
});

describe('size, rule and result', () => {
  test.each([
    ['RU[Soosyrv-8]RE[B+1]', 'renju', 'black'],
    ['RU[4]RE[W+R]', 'renju', 'white'],
    ['RU[1]RE[0]', 'standard', 'draw'],
    ['RU[0]RE[?]', 'freestyle', null],
  ])('%s', (properties, rule, result) => {
    expect(read(`(;${properties})`)).toMatchObject({
      rule,
      result,
      stated: { rule: true, size: false },
    });
  });

  test('a title may name the rule, where nothing else does', () => {
    const ruleOf = (properties, options) => read(`(;${properties})`, options).rule;
    expect(ruleOf('GN[a-b(B) : RIF rule]')).toBe('renju');
    expect(ruleOf('GN[a-b(B) : RIF rule]', { rule: 'standard' })).toBe('standard');
    expect(ruleOf('GN[RIF rule]RU[Standard]')).toBe('standard');
    expect(ruleOf('GN[a-b : Taraguchi-10]')).toBe('renju');
    expect(ruleOf('GN[Renju club, Gomoku night]')).toBe('freestyle');
    expect(ruleOf('GN[Standard Bank Cup]')).toBe('freestyle');
  });

  test('the user fills in only what the file lacks', () => {
    const options = { size: 9, rule: 'standard' };
    expect(read('(;B[aa])', options)).toMatchObject({ ...options, moves: 'a9', warnings: [] });
    const stated = read('(;SZ[19]RU[Renju];B[aa])', options);
    expect(stated).toMatchObject({ size: 19, rule: 'renju', moves: 'a19' });
    expect(stated.warnings.join()).toMatch(/19×19.*Renju/);
  });

  test("a psq's league hints at the rule, and its digit is no result", () => {
    const psq = (league) => `Piskvorky 15x15, 1:1, 0\n8,8,0\nA.zip\nB.zip\n-1\n1,${league}\n`;
    const info = { black: 'A.zip', white: 'B.zip' };
    expect(read(psq('Renju'))).toMatchObject({ rule: 'renju', result: null, info });
    expect(read(psq('Renju'), { rule: 'standard' }).rule).toBe('standard');
    expect(read(psq('Caro')).warnings).toEqual([
      'the rule "Caro" is not supported, so the game opens as Freestyle',
    ]);
  });
});

describe('impossible moves', () => {
  test.each([
    ['h8h9h8a1', 'h8h9', /move 3, "h8", is on a point that is already taken/],
    ['h8t20', 'h8', /move 2, "t20", is off the board.*set the size/],
    ['Piskvorky 20x20, 0:0, 0\n1,1,0\n-1,0,6\n2,2,0\n-1', 'a20', /move 2, "-1,0", is off/],
    ['(;AB[aa];W[bb];B[aa])', 'b14', /move 2, "a15"/],
    ['(;B[hh])(;B[zz])', 'h8 | ', /game 2: move 1, "B\[zz\]", is off/],
    ['(;B[hh](;W[aa])(;W[hh];B[bb]))', 'h8a15', /in a variation, move 2/],
  ])('%j opens up to the move', (file, moves, warning) => {
    expect(read(file).moves).toBe(moves);
    expect(read(file).warnings.join()).toMatch(warning);
  });

  test('a point is free again in another variation, and once it is cleared', () => {
    expect(read('(;(;B[hh])(;B[hh];AE[hh];W[hh]))')).toMatchObject({ nodes: 3, warnings: [] });
  });

  test('warnings are capped', () => {
    const { warnings } = read(`(;B[hh]${'(;W[hh])'.repeat(MAX_WARNINGS + 7)})`);
    expect(warnings.slice(MAX_WARNINGS)).toEqual(['and 7 more']);
  });
});

const GBK = hex('d5e2d2bbcad6d6aebaf3badac6e5b1d8caa4');

test.each([
  ['GB2312', Buffer.from('黑胜'), '黑胜'],
  ['UTF-8', GBK, '这一手之后黑棋必胜'],
  ['gb2312', hex('badacaa4'), '黑胜'],
  ['ISO-8859-1', GBK, '这一手之后黑棋必胜'],
  ['no such encoding', GBK, '这一手之后黑棋必胜'],
  ['base64', GBK, '这一手之后黑棋必胜'],
  ['Big5', hex('b35ca45d'), '許也'],
  ['', hex('a5d5a45da569a548a455'), '白也可以下'],
  ['Shift_JIS', hex('8f5c'), '十'],
  ['', hex('89d48c8e82cc92e890ce955c'), '花月の定石表'],
  ['', raw('Schöner Zug'), 'Schöner Zug'],
  ['', hex('cfeee1e5e4e020f7e5f0edfbf5'), 'Победа черных'],
  ['KOI8-R', hex('f0cfc2c5c4c120dec5d2ced9c8'), 'Победа черных'],
  ['EUC-KR', hex('bfc0b8f1'), '오목'],
])('declared as "%s", %j is read as %s', (declared, bytes, comment) => {
  const game = read(Buffer.concat([raw(`(;CA[${declared}]C[`), bytes, raw('];B[hh])')]));
  expect([game.root.comment, game.moves]).toEqual([comment, 'h8']);
});

test('only an encoding that the file does not declare gets a warning', () => {
  const declaring = (label) => read(Buffer.concat([raw(`(;CA[${label}]C[`), GBK, raw('])')]));
  expect(declaring('GB2312').warnings).toEqual([]);
  expect(declaring('UTF-8').warnings).toEqual([expect.stringMatching(/^the text was read as gbk/)]);
});

test('a chosen encoding overrides the guess and the declaration', () => {
  const big5 = hex('b35ca45d');
  const sgf = Buffer.concat([raw('(;CA[gb2312];B[hh]C['), big5, raw('])')]);
  for (const file of [sgf, library(`7848 ${big5.toString('hex')}0000`)]) {
    const { root, warnings } = read(file, { encoding: 'big5' });
    expect([root.children[0].comment, warnings]).toEqual(['許也', []]);
  }
});

test('a refusal names an encoding that was a guess', () => {
  expect(refusalOf(GBK)).toMatch(/is not SGF.*read as gbk/);
});

test('a game of Go gets one warning, and is still Go when it is written', () => {
  const { games, warnings } = read('(;GM[1]SZ[19];B[dd])(;GM[1])(;GM[5])');
  expect(warnings).toEqual([expect.stringContaining('game of Go')]);
  expect(games.map((game) => writeSgf(game).slice(2, 7))).toEqual(['GM[1]', 'GM[1]', 'GM[4]']);
});

test('a long text keeps its escapes and line breaks', () => {
  for (const start of ['', 'a', 'ab']) {
    const { root, games } = read(`(;C[${start}${'\\]\r\n\\\r\n'.repeat(3000)}])`);
    expect(root.comment).toBe(start + ']\n'.repeat(3000));
    expect(read(writeSgf(games[0])).root.comment).toBe(root.comment);
  }
});

test("RenLib's title mark and the end mark of DOS do not hide an SGF's encoding", () => {
  const { root } = read(Buffer.concat([raw('(;C[\b'), GBK, raw('])\x1a')]));
  expect(root.comment).toContain('这一手之后黑棋必胜');
});

test('a link with an opening rule gives its stones, without the swaps, numbers and offers', () => {
  const steps = 'h8.h9.i9.white.g7.2.black.i8.j10.j10';
  const link = `https://example.org/#/gomoku?rule=renju&size=15&opening=soosorv8&steps=${steps}.`;
  expect(read(link)).toMatchObject({ rule: 'renju', moves: 'h8h9i9g7j10', warnings: [] });
});

test('RenLib is Renju, unless the user says otherwise', () => {
  const rules = [{}, { rule: 'freestyle' }].map((options) => read(library('7840'), options));
  expect(rules).toMatchObject([{ rule: 'renju' }, { rule: 'freestyle', warnings: [] }]);
});

test('RenLib variations, comments and labels', () => {
  // h8 with a comment in GBK; then h9 labelled "a", a label alone on a15, and i8.
  const { root, nodes } = read(
    library(`7808 08${GBK.toString('hex')}00 68c1 0001 6100 01c3 0001 6262 0000 7940`),
  );
  const [h8] = root.children;
  expect([nodes, h8.comment]).toEqual([3, '这一手之后黑棋必胜']);
  expect(h8.children.map(({ move }) => move)).toEqual([
    { colour: 'white', point: 'h9' },
    { colour: 'white', point: 'i8' },
  ]);
  expect(h8.labels).toEqual([
    { point: 'h9', text: 'a' },
    { point: 'a15', text: 'bb' },
  ]);
});

test.each([
  ['(;B[hh];W[hg]', /^line 1, column 14: the file is cut short/],
  ['(;B[hh];W[hg]);B[aa])', /^line 1, column 16: moves outside/],
  [library('7800 6800 5808 4142'), /^byte 24: the file is cut short/],
])('%j opens as far as it goes', (file, warning) => {
  expect(read(file)).toMatchObject({ moves: 'h8h9', warnings: [expect.stringMatching(warning)] });
});

test.each([
  [' \n', /nothing in it/],
  ['Dear diary', /^line 1: "Dear diary" is not SGF/],
  [raw('\x89PNG\r\n\x1a\n\0\0'), /is not SGF/],
  ['(;B[hh]\n;C[oops', /^line 2, column 2: "C\[oops" has no closing/],
  ['(;B[hh]\r\n ?)', /^line 2, column 2: "\?\)" is not expected/],
  ['#/gomoku?opening=pro&steps=a1', /"a1" does not fit the link's opening rule/],
  ['#/study?game=abc&review=1', /holds no moves/],
  ['(;B[h8])', /"B\[h8\]" is not a move/],
  ['(;AB[zz])', /setup stone "AB\[zz\]"/],
  ['(;SZ[99])', /size is 99.*9 to 20/],
  ['Piskvorky 20x15, 0:0, 0', /^line 1: the board size is 20x15/],
  ['Piskvorky 15x15, 0:0, 0\n8,8,0\n7,x,0\n9,9,0', /^line 3: "7,x,0" is not a move/],
  ['Piskvorky 15x15, 0:0, 0\n8,8,0\nwhat\n\n9,9,0', /^line 3: "what" is not expected/],
  [library('').subarray(0, 12), /^byte 12: .*header/],
])('%j is refused with the cause and the place', (file, message) => {
  expect(refusalOf(file)).toMatch(message);
  expect(refusalOf(file, ZH)).toMatch(/[一-龥]/);
});

test('deep nesting does not overflow the stack, in reading or in writing', () => {
  const depth = 100_000;
  const { games } = read(`(;${'(;B[](;W[])'.repeat(depth)}${')'.repeat(depth)})`);
  expect(read(writeSgf(games[0])).nodes).toBe(2 * depth);
});

test('files past the limits are refused', () => {
  expect(readRecords(new Uint8Array(MAX_RECORD_BYTES + 1)).error.cause).toBe('tooBig');
  expect(refusalOf(library('78c0'.repeat(MAX_NODES + 1)))).toMatch(/2 million nodes/);
  expect(refusalOf(`(;${'X[]'.repeat(MAX_NODE_VALUES + 1)})`)).toMatch(/values in one node/);
  expect(refusalOf(`(;B[hh]${'('.repeat(MAX_NODES + 1)}`)).toMatch(/2 million nodes/);
});

test('past the first games of a long file, plain lines are held as text and read the same', () => {
  const game = (notes) => `(;PB[A]C[Top]${';B[];W[]'.repeat(250)};B[hh]${notes})`;
  const { games } = read(game('').repeat(120) + game('C[Kept]'));
  expect(games[119].root).not.toBe(games[119].root);
  expect(writeSgf(games[119])).toBe(writeSgf(games[0]));
  expect(writeSgf(games[120])).toContain('C[Kept]');
});

test.each([
  [
    'SGF',
    raw(
      '(;SZ[15]CA[Big5]AB[aa:bc]PL[W]C[a\\]\xb3\\](;W[hh]LB[aa:x]TR[bb:cc];B[])(;W[tt]XY[1][2]))',
    ),
  ],
  ['psq', raw('Piskvorky 15x15, 1:1, 0\n8,8,0\n8,7,5\nA\nB\n-1\n1,Renju\n')],
  ['pos', raw('h8i9--j10\n#/gomoku?size=9&moves=a1')],
  ['set-up link', raw('#/study?size=9&black=a1b2&white=c3&turn=white&moves=d4')],
  ['opening link', raw('#/study?rule=renju&opening=rif&steps=h8.h9.i9.white.g7.i8')],
  ['scoresheet', Buffer.from('Cup\nBlack: A\n黑1 H8 白2 I-9\n黑3 J10 白胜\n1. a1 b2\n2. c3')],
  ['PlayOK', raw('[Black "a"]\n[GameType "61,15"]\n\n1. h8 h9 2. i9 white 3. -- g7 1-0')],
  ['PlayOK link', raw('playok.com/p/?g=gm+h8i9\nplayok.com/p/?g=gm.MS4gaDggaDk%3D')],
  ['Yixin-Board', raw('15\n15\n2\n7 7\n6 7\n')],
  ['C5', raw('{[C5][a][b][B][2024.5.1 x][y];B(H,8)MARK[1];W(H,9)}')],
  [
    'RenjuNet',
    raw('<database><rule id="1" name="RIF"/><game rule="1"><move>h8 h9</move></game></database>'),
  ],
  ['RenLib', library('0000 7808 08414200 68c1 0001 6100 7940')],
  ['binary pos', hex('04 70 61 f0 00')],
])('damaged %s is refused in words, or opens as a game that SGF keeps', (_, sample) => {
  const byte = fc.oneof(fc.nat(255), fc.constantFrom(...sample));
  const edit = fc.tuple(fc.nat(sample.length), fc.nat(2), fc.array(byte, { maxLength: 2 }));
  const survives = (edits) => {
    const bytes = [...sample];
    for (const [start, removed, added] of edits) bytes.splice(start, removed, ...added);
    if (!readRecords(Uint8Array.from(bytes)).ok) return expect(refusalOf(bytes)).toMatch(/\w/);
    const { games, moves, nodes } = read(bytes);
    expect(read(games.map(writeSgf).join(''))).toMatchObject({ moves, nodes });
  };
  fc.assert(
    fc.property(fc.array(edit, { maxLength: 4 }), (edits) => void survives(edits)),
    { numRuns: 500 },
  );
});
