import { expect, test } from 'vitest';
import { excerpt, wholeNumber } from './typed-text.ts';

test.each([
  ['12', 12],
  [' 012 ', 12],
  ['１２', 12],
  ['9'.repeat(400), Number.MAX_SAFE_INTEGER],
])('%s is a whole number', (typed, value) => {
  expect(wholeNumber(typed)).toBe(value);
});

test.each(['', '1e1', '0x10', '2.5', '-2', '1 2'])('"%s" is not', (typed) => {
  expect(wholeNumber(typed)).toBeNaN();
});

test('an excerpt is short, and splits no character', () => {
  expect(excerpt('h8')).toBe('h8');
  expect(excerpt(`a${'🍎'.repeat(99)}`)).toBe(`a${'🍎'.repeat(19)}…`);
});
