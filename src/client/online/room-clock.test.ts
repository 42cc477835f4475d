import { expect, test, vi } from 'vitest';
import { testApp } from '../../../tests/support/host.ts';
import { RoomClock } from './room-clock.ts';

function connected() {
  const { host, wait } = testApp();
  const clock = new RoomClock(host.clock);
  let offset = 0;
  const connection = {
    ...{ isOnline: true, isPutOff: false, wake: vi.fn() },
    get now() {
      return host.clock.now() + offset;
    },
  };
  /** An update arrives with this server time, or the connection changes. */
  const hear = (now, changes = {}) => {
    offset = now - host.clock.now();
    clock.follow(Object.assign(connection, changes));
  };
  hear(0);
  return { clock, connection, hear, wait };
}

test.each([{ isOnline: false }, { isPutOff: true }])('time stands still while %j', (trouble) => {
  const { clock, hear, wait } = connected();
  wait(2000);
  hear(2000, trouble);
  wait(600_000);
  expect(clock.now).toBe(2000);
  hear(5000, { isOnline: true, isPutOff: false });
  wait(1000);
  hear(6000);
  wait(500);
  expect(clock.now).toBe(6500);
});

test('time stands still while a server that answers has lost its database', () => {
  const { clock, connection, hear, wait } = connected();
  wait(10_000);
  hear(3000);
  wait(1000);
  expect([clock.now, connection.wake.mock.calls.length]).toEqual([3000, 1]);
  hear(3000);
  wait(1000);
  hear(4000);
  wait(500);
  expect(clock.now).toBe(4500);
});
