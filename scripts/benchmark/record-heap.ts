import { range } from '../../src/core/list.ts';
import { MAX_GAMES, MAX_NODES } from '../../src/formats/records/problems.ts';
import type { HeapCase } from './heap.ts';

const FILE_BYTES = 25e6;
const RENLIB = '\xffRenLib\xff\x03\x00'.padEnd(20, '\xff');
const DATABASE_GAMES = 200_000;

const fill = (unit: string): string => unit.repeat(FILE_BYTES / unit.length);
const utf8 = (text: string): string => Buffer.from(text).toString('latin1');

/** Games of 40 moves, with as many players and tournaments as RenjuNet has. */
function database(): string {
  const rows = (count: number, row: (id: number) => string) => range(count).map(row).join('\n');
  const moves = range(40).map((n) => `${'defghijk'[n % 8]}${6 + Math.floor(n / 8)}`);
  return utf8(`<?xml version="1.0" encoding="UTF-8"?><database><rule id="1" name="RIF" category="1"/>
${rows(10_000, (id) => `<player id="${id}" name="棋手" surname="Number ${id}"/>`)}
${rows(4000, (id) => `<tournament id="${id}" name="Tournament ${id}" start="2019-08-01"/>`)}
${rows(
  DATABASE_GAMES,
  (id) =>
    `<game id="${id}" tournament="${id % 4000}" round="1" rule="1" black="${id % 10_000}" white="${id % 9999}" bresult="1" opening="1" alt="g7,g8" swap="R"><move>${moves.join(' ')}</move></game>`,
)}</database>`);
}

/** The files that cost the readers of records the most memory. */
export const RECORD_CASES: readonly HeapCase[] = [
  ['SGF, a comment of \\]', true, () => `(;C[${fill('\\]')}])`],
  ['SGF, a comment of line breaks', true, () => `(;C[${fill('\r')}])`],
  ['SGF, a rule in wide letters', true, () => `(;RU[${fill(utf8('Ａ'))}])`],
  ['SGF, rectangles of marks', true, () => `(${';TR[aa:oo]'.repeat(100_000)})`],
  ['SGF, open brackets', false, () => `(;${fill('(')}`],
  ['SGF, too many nodes', false, () => `(${fill(';X[]')})`],
  ['SGF, one node of properties', false, () => `(;${fill('X[]')})`],
  ['SGF, too many games', false, () => '(;)'.repeat(MAX_NODES)],
  ['SGF, the most nodes', true, () => `(;${`(${';B[];W[]'.repeat(5)})`.repeat(MAX_NODES / 10)})`],
  ['RenLib, one comment', true, () => `${RENLIB}\x78\x48${fill('\r')}a\0`],
  ['RenLib, too many nodes', false, () => RENLIB + fill('\x78\xc0')],
  ['RenLib, the most nodes', true, () => RENLIB + '\x78\xc0'.repeat(MAX_NODES)],
  ['psq, too many moves', false, () => `Piskvorky 15x15, 0:0, 0\n${fill('1,1\n')}`],
  ['psq, too many games', false, () => fill('Piskvorky 9x9\n')],
  ['Scoresheet, one line', false, () => fill('h8')],
  ['Scoresheet, too many moves', false, () => fill('a10\n')],
  ['Scoresheet, the most games', true, () => `${'a10b10'.repeat(5)}\n`.repeat(MAX_GAMES)],
  ['PlayOK, tags', false, () => fill('[A ""]\n')],
  ['Links, too many moves', false, () => fill(`playok.com/p/?g=gm+${'a1'.repeat(5000)}\n`)],
  ['Yixin-Board, too many moves', false, () => `15\n15\n${MAX_NODES}\n${fill('1 1\n')}`],
  ['C5, too many moves', false, () => `{[C5]${fill('B(A,1)')}}`],
  ['C5, too many games', false, () => fill('{[C5]}')],
  ['RenjuNet, nested', false, () => `<database>${fill('<a>')}`],
  ['RenjuNet, a text of entities', false, () => `<game><info>${fill('&lt;')}</info></game>`],
  ['RenjuNet, too many games', false, () => `<database>${fill('<game/>')}</database>`],
  [`RenjuNet, ${DATABASE_GAMES} games`, true, database],
];
