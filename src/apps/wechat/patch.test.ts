import fc from 'fast-check';
import { expect, test } from 'vitest';
import { patchBetween } from './patch.ts';

test('only what has changed is sent, by path', () => {
  const board = (stone) => ({ turn: 'black', rows: [[{ stone: null }, { stone }]] });
  expect(patchBetween(board(null), board('black'))).toEqual({ 'rows[0][1].stone': 'black' });
  expect(patchBetween(board(null), board(null))).toEqual({});
});

test('a patch turns any data into any other', () => {
  const { tree } = fc.letrec((tie) => ({
    tree: fc.oneof(
      fc.constantFrom(null, 0, 1, ''),
      fc.array(tie('tree'), { maxLength: 2 }),
      fc.dictionary(fc.constantFrom('a', 'b'), tie('tree'), { noNullPrototype: true }),
    ),
  }));
  fc.assert(
    fc.property(tree, tree, (before, after) => {
      const data = structuredClone({ root: before });
      for (const [path, value] of Object.entries(patchBetween(data, { root: after }))) {
        const keys = path.match(/\w+/g);
        const last = keys.pop();
        keys.reduce((part, key) => part[key], data)[last] = value;
      }
      expect(data).toEqual({ root: after });
    }),
    { numRuns: 1000 },
  );
});
