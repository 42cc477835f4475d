import { expect, test } from 'vitest';
import { splitIntoPackages } from './packages.ts';

test('code that only subpackages need moves into each of them, and the rest stays', () => {
  const scripts = new Map([
    ['app.js', 'import "./shared/core.js"'],
    ['pages/a/a.js', 'import "../../shared/both.js"'],
    ['pages/b/b.js', 'import("../../shared/both.js")'],
    ['shared/both.js', 'import "./core.js"'],
    ['shared/core.js', 'requireAsync("../pages/a/a.js")'],
  ]);
  expect(Object.fromEntries(splitIntoPackages(scripts, ['pages/a', 'pages/b']))).toEqual({
    'app.js': 'import "./shared/core.js"',
    'shared/core.js': 'requireAsync("../pages/a/a.js")',
    'pages/a/a.js': 'import "./shared/both.js"',
    'pages/a/shared/both.js': 'import "../../../shared/core.js"',
    'pages/b/b.js': 'import("./shared/both.js")',
    'pages/b/shared/both.js': 'import "../../../shared/core.js"',
  });
});
