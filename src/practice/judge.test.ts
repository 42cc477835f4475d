import fc from 'fast-check';
import { expect, test } from 'vitest';
import { judge } from './judge.ts';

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
