import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { LANGUAGE_CODES } from './languages.ts';

const filesOf = (language) => readdirSync(new URL(language, import.meta.url));

// The type checker compares the words in each file, but cannot see that a whole file is missing.
test.each(LANGUAGE_CODES)('%s has every file that English has', (language) => {
  expect(filesOf(language)).toEqual(filesOf('en'));
});

test('every folder is a language that can be picked', () => {
  const entries = readdirSync(new URL('.', import.meta.url), { withFileTypes: true });
  const folders = entries.filter((entry) => entry.isDirectory()).map(({ name }) => name);
  expect(folders).toEqual(LANGUAGE_CODES.toSorted());
});
