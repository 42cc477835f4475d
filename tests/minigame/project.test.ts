import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { filesIn } from '../../scripts/files.ts';
import { packageFaults } from '../../scripts/wechat/check.ts';
import { PICTURES } from '../../src/decks/pictures.ts';
import { ROOT } from '../support/command.ts';

const BUILT = join(ROOT, 'dist/minigame');
const json = (path) => JSON.parse(readFileSync(join(BUILT, path), 'utf8'));

test('the project has every file that DevTools looks for, and every card’s picture', () => {
  const cards = Object.entries(PICTURES).flatMap(([set, ids]) =>
    ids.map((id) => `pictures/${set}/${id}.png`),
  );
  const worker = `${json('game.json').workers}/engine.js`;
  expect(filesIn(BUILT)).toEqual(expect.arrayContaining(['game.js', worker, ...cards]));
  expect(json('project.config.json').compileType).toBe('game');
});

test('an old phone can read every script, and the packer keeps every file', () => {
  expect(packageFaults(BUILT)).toEqual([]);
});

test('the credits and the licences are in a file that the packer is told to keep', () => {
  const [{ value }] = json('project.config.json').packOptions.include;
  expect(json(value).join('\n')).toMatch(/Fluent Emoji.*## Pairfive.*## valibot/s);
});
