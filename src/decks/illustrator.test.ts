import { expect, test } from 'vitest';
import { pictureIndex } from '../../scripts/pictures/names.ts';
import { illustratePrimaryWords } from '../../scripts/pictures/primary-words.ts';
import { allSvgs } from '../../scripts/pictures/svgs.ts';
import { ok, unwrap } from '../core/result.ts';
import { formatDeckLink, parseDeckLink } from '../formats/decks/link.ts';
import { readList } from '../formats/decks/list.ts';
import { Illustrator } from './illustrator.ts';
import { idOf } from './pair-id.ts';
import { DECK_LANGUAGES } from './picture-names.ts';
import { TOPIC_LANGUAGES, topics } from './topics.ts';

const indexes = new Map(DECK_LANGUAGES.map((tag) => [tag, pictureIndex(tag)]));
const load = async (tag) => indexes.get(tag);

async function illustrate(text, [a, b] = []) {
  const read = unwrap(readList(text, { header: false })).deck;
  const plain = a ? { ...read, styles: { a: { language: a }, b: { language: b } } } : read;
  const illustrator = await Illustrator.for(plain, load);
  return { plain, deck: illustrator.fill(plain), illustrator };
}

test('a primary list gets at least 40% of its pictures, at most 2% wrong, and fits a QR code', async () => {
  const { deck, filled, wrong } = await illustratePrimaryWords(load);
  expect(deck.pairs).toHaveLength(200);
  expect(filled).toBeGreaterThanOrEqual(80);
  expect(wrong / filled).toBeLessThanOrEqual(0.02);
  const link = formatDeckLink(deck);
  expect(`https://games.example.org/pairfive/#/decks?play=${link}`.length).toBeLessThanOrEqual(
    2953,
  );
  expect(parseDeckLink(link)).toEqual(ok(deck));
});

test.each([
  ['der Hund\tdog', 'de en', 'dog'],
  ['elf\televen', 'de en', 'number-11'],
  ['rainy\t多雨的', 'en zh', 'cloud-with-rain'],
  ['bananas\tn. 香蕉', 'en zh', 'banana'],
  ['orange\t橙色', 'en zh', 'colour-orange'],
  ['orange\t橙子', 'en zh', 'tangerine'],
  ['bat\t蝙蝠', 'en zh', 'bat'],
  ['bat\t球棒', 'en zh', undefined],
  ['die Orange\torange', 'de en', undefined],
  ['fliegen\tto fly', 'de en', undefined],
  ['schwimmen\tto swim', 'de en', 'person-swimming'],
  ['father\t父亲', 'en zh', undefined],
  ['die Türkei\tTurkey', 'de en', undefined],
  ['cigarette\t香烟', 'en zh', undefined],
])('%s in %s gets the picture %s', async (line, languages, id) => {
  const { deck } = await illustrate(line, languages.split(' '));
  expect(deck.pairs[0].b.picture).toBe(id && `builtin:${id}`);
});

test('keywords only suggest', async () => {
  const { deck, illustrator } = await illustrate('father\t父亲');
  expect(illustrator.suggestions(deck.pairs[0])).toContain('santa-claus');
});

test('one column becomes words and pictures, with the ids and in the language that it had', async () => {
  const { plain, deck } = await illustrate('Giraffe\nKrokodil\nNashorn\nUnterricht');
  expect(deck.pairs[1]).toEqual({
    a: { text: 'Krokodil' },
    b: { picture: 'builtin:crocodile', name: 'Krokodil' },
  });
  expect(deck.pairs.map(idOf)).toEqual(plain.pairs.map(idOf));
  expect(deck.styles.a).toEqual({ language: 'de' });
});

test('every picture that a name or a topic leads to exists, and every topic has all its words', () => {
  const svgs = allSvgs();
  const lines = topics().flatMap(({ cover, entries }) => [cover, ...entries]);
  const ids = [
    ...[...indexes.values()].flatMap(Object.keys),
    ...lines.map(({ picture }) => picture),
  ];
  expect(ids.filter((id) => !/<(path|g|text|circle|mask|ellipse)/.test(svgs[id] ?? ''))).toEqual(
    [],
  );
  expect(lines.filter(({ words }) => !TOPIC_LANGUAGES.every((tag) => words[tag]))).toEqual([]);
});
