import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { PICTURES } from '../decks/pictures.ts';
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

const wordsOf = async (language, file) => (await import(`./${language}/${file}.ts`)).default;

test.each(LANGUAGE_CODES)('%s has a name for each built-in picture', async (language) => {
  const { pictures } = await wordsOf(language, 'memory');
  for (const [set, ids] of Object.entries(PICTURES)) expect(pictures[set]).toHaveLength(ids.length);
});

test.each(LANGUAGE_CODES)('%s fits the buttons of WeChat’s dialogs', async (language) => {
  const { harder, easier } = await wordsOf(language, 'coach');
  const { ok, resultButtons } = await wordsOf(language, 'wechat');
  const labels = [...Object.values(resultButtons), harder, easier, ok];
  expect(labels.filter((label) => label.length > 4)).toEqual([]);
});
