import { expect, test } from 'vitest';
import { clientAddress } from './client-address.ts';
import { RateLimit } from './rate-limit.ts';

test('a bucket gives its burst, then its rate, and never saves up more than the burst', () => {
  let now = 0;
  const limit = new RateLimit({ burst: 3, perSecond: 2 }, () => now);
  const taken = (key = 'a') =>
    Array.from({ length: 9 }, () => limit.take(key)).filter(Boolean).length;
  expect([taken(), taken('b')]).toEqual([3, 3]);
  now += 1000;
  expect(taken()).toBe(2);
  now += 3_600_000;
  expect(taken()).toBe(3);
});

test.each([
  ['::ffff:192.0.2.1', '192.0.2.1'],
  ['2001:db8:1:2:aaaa::1', '2001:db8:1:2'],
  ['::ffff:c000:201', '192.0.2.1'],
  ['2001:0DB8:1:2::1', '2001:db8:1:2'],
  ['unknown', 'unknown'],
  ['2001:db8::7', '2001:db8:0:0'],
])('%s is counted as %s', (remoteAddress, key) => {
  expect(clientAddress({ headers: {}, socket: { remoteAddress } }, true)).toBe(key);
});
