import { expect, test } from 'vitest';
import shell from '../../locales/en/shell.ts';
import { namesIn } from './names.ts';

test('nobody takes the number of a classmate who has no name', () => {
  const people = [{ name: 'Player 2' }, { name: '' }];
  expect(namesIn({ people }, { shell })).toEqual(['Player 2 (1)', 'Player 2']);
});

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
