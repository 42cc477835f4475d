import { expect, test } from 'vitest';
import shell from '../../locales/en/shell.ts';
import { namesIn } from './names.ts';

test('no two members are called the same, and none is called You', () => {
  const people = ['Ann', 'ann', '', 'Player 3', 'You'].map((name) => ({ name }));
  expect(namesIn({ people }, { shell })).toEqual([
    'Ann',
    'ann (2)',
    'Player 3',
    'Player 3 (4)',
    'You (5)',
  ]);
});
