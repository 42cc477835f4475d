import { fileURLToPath } from 'node:url';
import { runInNewContext } from 'node:vm';
import { buildSync } from 'esbuild';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { textDeck } from '../../../tests/support/decks.ts';
import { err, ok } from '../../core/result.ts';
import { formatToken } from '../token.ts';
import { mediaOf } from './deck.ts';
import { MAX_TEXT_BYTES } from './limits.ts';
import { formatDeckLink, parseDeckLink } from './link.ts';

const pets = {
  ...textDeck(
    [
      ['dog', '狗', 'barks'],
      ['cat', '🐈'],
    ],
    'Pets',
  ),
  styles: { a: { language: 'en' }, b: { back: '#225588' } },
};
const damaged = err({ code: 'damagedLink' });

test('a deck survives its link, which is one word', () => {
  const anyText = fc.string({ unit: 'grapheme', minLength: 1 });
  fc.assert(
    fc.property(fc.array(fc.tuple(anyText, anyText)), anyText, (pairs, title) => {
      const link = formatDeckLink(textDeck(pairs, title));
      expect(link).toMatch(/^\d[\w-]+[\da-f]$/);
      expect(parseDeckLink(link)).toEqual(ok(textDeck(pairs, title)));
    }),
  );
});

test('a link of version 1 stays readable, even wrapped and with a full stop after it', () => {
  const link =
    '1di1YKSC0pVtKJjlZKyU9X0lF63j0dSCYlFmUXK8XqRCslJ5YA-R_mT-hQio3VqVYqLqnMSS1WsqpWSgQROYl56aWJ6alKVkqpeUq1QJ0g0aTE5GygiLKRkamphYVSbW1tLAAdd7a1a33';
  expect(parseDeckLink(`${link.slice(0, 40)}\n${link.slice(40)}。`)).toEqual(ok(pets));
  expect(parseDeckLink(link.replace('1', '3'))).toEqual(err({ code: 'newerVersion' }));
});

test('built-in pictures, ids and settings survive a link, but a folder and a photo stay behind', () => {
  const pairs = [
    { a: { text: 'dog' }, b: { picture: 'builtin:dog-face', name: '狗' }, id: 'abc' },
    { a: { text: 'a=b', picture: 'builtin:cat' }, b: { text: '猫' }, note: 'mews' },
    { a: { text: 'cow' }, b: { text: '牛' } },
  ];
  const deck = { ...pets, pairs, asks: 'b', opens: 'type' };
  const withPhoto = pairs.with(2, { ...pairs[2], a: { text: 'cow', picture: '0123456789abcdef' } });
  expect(parseDeckLink(formatDeckLink({ ...deck, pairs: withPhoto, folder: 'Year 5' }))).toEqual(
    ok(deck),
  );
});

test('a link of version 2 stays readable', () => {
  const link = '2di1YKzy9KKVbSiVZKyU-vT04sUdJRqn_esxpIAVFiUjKEAUS2ummJyalAxvPu6UqxOtW1sQA9443d933';
  expect(parseDeckLink(link).value.pairs).toEqual([
    { a: { text: 'dog' }, b: { picture: 'builtin:dog-face', name: '狗' }, id: 'abc' },
    { a: { text: 'cat' }, b: { text: '猫' } },
  ]);
});

test('whatever its columns hold, a link names no picture outside the built-in ones', () => {
  const column = fc.string({ unit: fc.constantFrom('\x7f', '=', 'a', '/', '.', ':', '$&') });
  fc.assert(
    fc.property(
      fc.oneof(fc.array(column, { maxLength: 9, size: 'max' }), fc.jsonValue()),
      (columns) => {
        const deck = parseDeckLink(formatToken({ version: 2, letter: 'd' }, ['', columns, {}]));
        if (deck.ok)
          expect(mediaOf(deck.value).filter((name) => !/^builtin:a+$/.test(name))).toEqual([]);
        else expect(deck).toEqual(damaged);
      },
    ),
  );
});

// The bodies end in each of the three ways that base64 can, and one checksum starts with a zero.
test.each([
  ['猫🐈?>~', '1di1YKSC0pVtKJjlZKyU9X0lF63rP6w_wJHfZ2dUqxsTrVtbEAc9de1f3c'],
  ['ab', '1di1YKSC0pVtKJjlZKyU9X0lFKTFKKjdWpro0FAA3da4e403'],
  ['abc', '1di1YKSC0pVtKJjlZKyU9X0lFKTEpWio3Vqa6NBQA892890da'],
  ['x3', '1di1YKSC0pVtKJjlZKyU9X0lGqMFaKjdWpro0FAA028659e0'],
])('the link of a deck with %s never changes', (text, link) => {
  const deck = textDeck([['dog', text]], 'Pets');
  expect(formatDeckLink(deck)).toBe(link);
  expect(parseDeckLink(link)).toEqual(ok(deck));
});

test('a link that is cut or changed anywhere is refused', () => {
  const link = formatDeckLink(pets);
  for (let at = 0; at < link.length; at++) {
    expect(parseDeckLink(link.slice(0, at))).toEqual(damaged);
    const other = link[at] === 'x' ? 'y' : 'x';
    expect(parseDeckLink(link.slice(0, at) + other + link.slice(at + 1))).toEqual(damaged);
  }
});

test('a link is refused if it unpacks past the limit or holds no valid deck', () => {
  const huge = { ...pets, credits: Array(MAX_TEXT_BYTES / 256).fill('x'.repeat(256)) };
  expect(parseDeckLink(formatDeckLink(huge))).toEqual(damaged);
  for (const a of [{ back: 'url(x)' }, { language: '"><b>' }]) {
    expect(parseDeckLink(formatDeckLink({ ...pets, styles: { a, b: {} } }))).toEqual(damaged);
  }
});

test('lists and links need nothing that WeChat lacks', () => {
  const contents = `
    import { readList } from './list.ts';
    import { formatDeckLink, parseDeckLink } from './link.ts';
    output.deck = parseDeckLink(formatDeckLink(readList('"cat",猫🐈').value.deck)).value;`;
  const resolveDir = fileURLToPath(new URL('.', import.meta.url));
  const [bundle] = buildSync({
    stdin: { contents, resolveDir },
    bundle: true,
    write: false,
    target: 'es2017',
    // Left as a literal, Valibot's unused emoji pattern is dropped from the bundle.
    supported: { 'regexp-unicode-property-escapes': true },
  }).outputFiles;
  const output = {};
  // A new context has the language's own globals and no others.
  runInNewContext(bundle.text, { output }, { contextCodeGeneration: { strings: false } });
  expect(output.deck.pairs).toEqual(textDeck([['cat', '猫🐈']]).pairs);
  expect(bundle.text).not.toMatch(/\(\?<[=!]|\\p\{/);
});
