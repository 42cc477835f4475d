import fc from 'fast-check';
import { expect, test } from 'vitest';
import { textDeck } from '../../tests/support/decks.ts';
import { spokenText } from '../decks/forms.ts';
import { judge } from './judge.ts';
import { wordsOf } from './words.ts';

const word = (text, language, others) => ({
  id: '',
  prompt: {},
  answer: { text, language },
  others,
});

test.each([
  ['der Hund', 'de', ' Der  hund. ', 'right'],
  ['der Hund', 'de', 'die Hund', 'article'],
  ['der Hund', 'de', 'Hund', 'article'],
  ['der Hund', undefined, 'das Hund', 'article'],
  ['der Hund', 'de', 'der Mund', 'wrong'],
  ['der Hund', 'de', 'der', 'wrong'],
  ['Hund', 'de', 'der Hund', 'right'],
  ['der Hund, -e', 'de', 'der Hund', 'right'],
  ['der Hund, -e', 'de', 'e', 'wrong'],
  ['der/die Angestellte', 'de', 'der', 'wrong'],
  ['der/die Angestellte', 'de', 'der Angestellte', 'right'],
  ['der/die Lehrer(in)', 'de', 'die Lehrerin', 'right'],
  ['*tall', 'en', 'tall', 'right'],
  ['apple /ˈæpl/', 'en', 'apple', 'right'],
  ['pen /pen/ n.', 'en', 'pen', 'right'],
  ['colour (美 color)', 'en', 'color', 'right'],
  ['bank (of a river)', 'en', 'of a river', 'wrong'],
  ["I'm = I am", 'en', 'I am', 'right'],
  ['x = 5', undefined, 'x', 'wrong'],
  ['die Tür', 'de', 'die Tur', 'accent'],
  ['die Tür', 'de', 'die Tuer', 'accent'],
  ['die Tür', 'de', 'die Tu\u0308r', 'right'],
  ['die Tür', 'de', 'der Tur', 'article'],
  ['groß', 'de', 'gross', 'accent'],
  ['l’école', 'fr', "l'école", 'right'],
  ['l’école', 'fr', "l'ecole", 'accent'],
  ['l’école', 'fr', 'la école', 'article'],
  ['élève', 'fr', 'èléve', 'accent'],
  ['¿Qué tal?', 'es', 'qué tal', 'right'],
  ['to run', 'en', 'run', 'right'],
  ['an apple', 'en', 'apple', 'right'],
  ['an apple', 'en', 'a apple', 'article'],
  ['big / large', 'en', 'large', 'right'],
  ['big', 'en', 'small / big', 'wrong'],
  ['(to) look (at)', 'en', 'look', 'right'],
  ['(to) look (at)', 'en', 'to look at', 'right'],
  ['Yes, please.', 'en', 'please', 'wrong'],
  ['Yes, please.', 'en', 'yes please', 'right'],
  ['pen', 'en', 'ｐｅｎ', 'right'],
  ['n. 钢笔；笔', 'zh', '钢笔', 'right'],
  ['がっこう', 'ja', 'かっこう', 'wrong'],
  ['-5', undefined, '5', 'wrong'],
  ['3.5', undefined, '35', 'wrong'],
  ['1/2', undefined, '2', 'wrong'],
  ['?', undefined, '?', 'right'],
  ['dog', 'en', '', 'wrong'],
])('for %s in %s, "%s" is %s', (text, language, typed, verdict) => {
  expect(judge(typed, word(text, language))).toBe(verdict);
});

test('another answer that the deck has for the same prompt is right', () => {
  expect(judge('a mistake', word('a cake', 'en', ['a mistake']))).toBe('right');
});

test('a word whose meanings include the prompt is right too, unless brackets tell them apart', () => {
  const [mum, mother, bank] = wordsOf(
    textDeck([
      ['mum', '妈妈'],
      ['mother', '妈妈；母亲'],
      ['die Bank', 'bank (money)'],
      ['das Ufer', 'bank (river)'],
    ]),
  );
  expect([judge('mother', mum), judge('mum', mother), judge('das Ufer', bank)]).toEqual([
    'right',
    'right',
    'wrong',
  ]);
});

test('a voice is not given what a dictionary adds', () => {
  expect(['*tall adj.', 'apple /ˈæpl/', 'run [rʌn]', 'grey / gray', '(1)'].map(spokenText)).toEqual(
    ['tall', 'apple', 'run', 'grey, gray', '(1)'],
  );
});

test('a text that is typed as it stands is always right', () => {
  const text = fc
    .string({ unit: 'grapheme', minLength: 1 })
    .filter((each) => each.normalize('NFKC').trim());
  fc.assert(
    fc.property(text, fc.constantFrom('en', 'de', 'fr', undefined), (typed, language) => {
      expect(judge(typed, word(typed, language))).toBe('right');
    }),
  );
});
