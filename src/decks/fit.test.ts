import fc from 'fast-check';
import { expect, test } from 'vitest';
import { hyphenate, textScale } from './fit.ts';

/** A font in which every letter has this width. */
const fontOf = (ems) => (text) => ems * text.length;
const hyphenated = (text, ems) => hyphenate(text, fontOf(ems)).replaceAll('\u00ad', '|');

test.each([
  ['Commandments', 0.5, 'Commandments'],
  ['Ten Commandments', 0.8, 'Ten Command|ments'],
  ['Достопримечательность', 0.7, 'Достоприме|чательность'],
  ['great-great-grandmother', 0.7, 'great-great-grandmother'],
  ['अंतर्राष्ट्रीयकरण', 0.7, 'अंतर्रा|ष्ट्रीयकरण'],
  ['中华人民共和国万岁万岁', 1, '中华人民共和国万岁万岁'],
  ['สวัสดีตอนเช้า', 1, 'สวัสดีตอนเช้า'],
  ['🐶🐱🦊🐶🐱🦊', 1, '🐶🐱🦊🐶🐱🦊'],
])('%s, at %f em a letter, is shown as %s', (text, ems, shown) => {
  expect(hyphenated(text, ems)).toBe(shown);
});

test('an accent stays with its letter', () => {
  expect(hyphenated('é'.repeat(15).normalize('NFD'), 0.7)).toMatch(/^(\|?e\u0301){15}$/);
});

test('a word fills the width of its card in any font', () => {
  for (const ems of [0.4, 0.6, 1]) {
    const width = textScale({ text: 'hedgehog' }, 1, fontOf(ems)) * fontOf(ems)('hedgehog');
    expect(width).toBeGreaterThan(0.9);
    expect(width).toBeLessThan(0.92);
  }
});

test('any text gets a size, and loses no letter to its hyphens', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'grapheme', size: 'medium' }), (text) => {
      expect(textScale({ text }, 1)).toBeGreaterThan(0.03);
      expect(hyphenate(text).replaceAll('\u00ad', '')).toBe(text.replaceAll('\u00ad', ''));
    }),
  );
});
