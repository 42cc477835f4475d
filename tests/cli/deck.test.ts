import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { writeArchive } from '../../src/formats/decks/archive.ts';
import { BUILT, PRLIMIT, pairfive, temporaryFolder } from '../support/command.ts';
import { h5pFiles, textDeck, zipOf } from '../support/decks.ts';

const folder = temporaryFolder();
afterAll(folder.remove);

const list = folder.write('pets.csv', 'Term;Definition;Kind\ndog;Hund;pet\ncow;;farm\n');
const deck = (...args) => pairfive(['deck', ...args]);
const jsonOf = (...args) => JSON.parse(deck(...args, '--json').stdout);

test('shows the pairs and how they were read, and warns on standard error', () => {
  const { stdout, stderr, status } = deck(list);
  expect(stdout).toBe(
    'pets: 1 pair\nRead with --separator semicolon --encoding utf-8 --header --columns 1,2\n1  dog  ↔  Hund\n',
  );
  expect(stderr).toContain('Line 3 (cow | farm) is skipped');
  expect(status).toBe(0);
});

test('flags override the guesses', () => {
  const { pairs, warnings } = jsonOf(list, '--no-header', '--columns', '3,1');
  expect(pairs.map(({ a, b }) => `${a.text} ${b.text}`)).toEqual([
    'Kind Term',
    'pet dog',
    'farm cow',
  ]);
  expect(warnings).toEqual([]);
  expect(
    jsonOf(folder.write('dates.txt', '1. Mai - May Day'), '--keep-numbers').pairs[0].a.text,
  ).toBe('1. Mai');
});

test.each(['pairfive', 'csv', 'json'])('a .%s file reads back to the same pairs', (extension) => {
  const out = join(folder.path, `copy.${extension}`);
  expect(deck(list, '--out', out).status).toBe(0);
  expect(jsonOf(out).pairs).toEqual([{ a: { text: 'dog' }, b: { text: 'Hund' } }]);
});

test('says when a format loses the pictures', () => {
  const game = folder.write('game.h5p', zipOf(h5pFiles({ cards: [{ path: 'dog.png' }] })));
  expect(deck(game, '--out', join(folder.path, 'game.csv')).stderr).toContain('(1 left out)');
});

test('one deck of a backup is picked for a format that holds one', () => {
  const decks = ['a', 'b'].map((text) => ({ deck: textDeck([[text, text]]), files: new Map() }));
  const backup = folder.write('all.pairfive', writeArchive(decks));
  const out = join(folder.path, 'one.csv');
  expect(deck(backup, '--out', out).stderr).toContain('--pick');
  deck(backup, '--pick', '2', '--out', out);
  expect(readFileSync(out, 'utf8')).toContain('"b","b"');
});

test('never writes over its input, even through a link', () => {
  const link = join(folder.path, 'link.csv');
  symlinkSync(list, link);
  expect(deck(list, '--out', link).stderr).toContain('is the file being read');
  expect(readFileSync(list, 'utf8')).toContain('farm');
});

test.each([
  [['nothing.csv'], 'there is no such file'],
  [[folder.path], 'it is a folder'],
  [[folder.write('cut.h5p', 'PK\x03\x04')], 'The zip is damaged'],
  [[list, '--out', 'deck.doc'], '--out must end in'],
  [[list, '--columns', '1,9'], 'no such column'],
])('bad input %# gets a message and no stack trace', (args, message) => {
  const { stdout, stderr, status } = deck(...args);
  expect([status, stdout]).toEqual([1, '']);
  expect(stderr).toContain(message);
  expect(stderr).not.toMatch(/^\s+at /m);
});

test.skipIf(!PRLIMIT)('a failed --out leaves the old file whole (needs prlimit)', () => {
  const out = folder.write('old.csv', 'old');
  const command = [process.execPath, BUILT, 'deck', list, '--out', out];
  const { status, stderr } = spawnSync(PRLIMIT, ['--fsize=10', ...command], { encoding: 'utf8' });
  expect([status, readFileSync(out, 'utf8')]).toEqual([1, 'old']);
  expect(stderr).toContain(`cannot write ${out}`);
  expect(readdirSync(folder.path).filter((name) => name.startsWith('old'))).toEqual(['old.csv']);
});

test('--out writes a page with the deck inside, unless it is too small to play', () => {
  const out = join(folder.path, 'game.html');
  expect(deck(folder.write('two.txt', 'dog\tHund\n</script>\t$&'), '--out', out).status).toBe(0);
  const [, json] = /id="deck"[^>]*>(.*?)<\/script>/.exec(readFileSync(out, 'utf8'));
  expect(JSON.parse(json).deck.pairs[1]).toEqual({ a: { text: '</script>' }, b: { text: '$&' } });
  expect(deck(list, '--out', out).stderr).toContain('at least two pairs');
});

test('--pictures fills in built-in pictures, and a page holds only those', () => {
  const words = folder.write('words.txt', 'pen 钢笔\neraser 橡皮\nred 红色\n');
  const { pairs } = jsonOf(words, '--pictures');
  expect(pairs.map(({ b }) => b.picture)).toEqual(['builtin:pen', undefined, 'builtin:colour-red']);
  const page = join(folder.path, 'words.html');
  deck(words, '--pictures', '--out', page);
  expect(readFileSync(page, 'utf8').match(/(?<=\[")builtin:[\w-]+(?=","data:)/g)).toEqual([
    'builtin:pen',
    'builtin:colour-red',
  ]);
});

test('--split makes a deck of each unit, or says that it finds none', () => {
  const units = folder.write('year.csv', 'Word,Meaning,Unit\ndog,Hund,1\ncat,Katze,1\nred,rot,2\n');
  const lines = deck(units, '--json', '--split').stdout.trim().split('\n');
  expect(lines.map((line) => JSON.parse(line).title)).toEqual(['Unit 1', 'Unit 2']);
  expect(deck(list, '--split').stderr).toContain('no column seems to hold units');
});
