import { expect, test } from 'vitest';
import { run } from './sandbox.ts';

test('a script sees the built-ins and what it is given, and nothing else of its host', () => {
  const seen = [];
  const names = ['Map', 'setTimeout', 'globalThis', 'Intl', 'URL', 'Proxy', 'eval', 'process'];
  run(`seen.push(${names.map((name) => `typeof ${name}`)})`, 'test.js', { seen });
  expect(names.filter((_, place) => seen[place] !== 'undefined')).toEqual(['Map', 'setTimeout']);
});
