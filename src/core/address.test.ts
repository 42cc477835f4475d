import { expect, test } from 'vitest';
import { isLocalAddress } from './address.ts';

test.each([
  ['http://localhost:5555/#/room/x', true],
  ['http://127.0.0.1/', true],
  ['http://[::1]:5555/', true],
  ['http://192.168.1.7:5555/', false],
  ['https://localhost.example.org/', false],
  ['https://127.example.org/', false],
])('%s is local: %s', (link, isLocal) => {
  expect(isLocalAddress(link)).toBe(isLocal);
});
