import fc from 'fast-check';
import { expect, test } from 'vitest';
import { range } from '../core/list.ts';
import { applyPatch, diff } from './patch.ts';

const asJson = (value) => JSON.parse(JSON.stringify(value));

/** So few keys and values are used that two such values have much in common. */
const { value: anyValue } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(null, 0, 1, '', 'to'),
    fc.array(tie('value'), { maxLength: 6 }),
    fc.dictionary(fc.constantFrom('a', 'to', 'items'), fc.option(tie('value'), { nil: undefined })),
  ),
}));

test('a patch that has been sent as JSON makes the new value, and leaves the old one alone', () => {
  fc.assert(
    fc.property(anyValue, anyValue, (before, after) => {
      const patch = diff(before, after);
      const held = asJson(before);
      expect(patch ? applyPatch(held, asJson(patch)) : held).toStrictEqual(asJson(after));
      expect(held).toStrictEqual(asJson(before));
    }),
    { numRuns: 2000 },
  );
});

test('equal values need no patch', () => {
  fc.assert(fc.property(anyValue, (value) => diff(value, asJson(value)) === undefined));
});

test('when the last item changes and comes first, the others are not sent', () => {
  const before = range(60).map((member) => ({ member, found: 0 }));
  const after = [{ member: 59, found: 1 }, ...asJson(before.slice(0, 59))];
  expect(diff(before, after)).toEqual({
    items: [{ fields: { member: { to: 59 }, found: { to: 1 } } }, [0, 59]],
  });
});
