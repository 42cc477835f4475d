import { expect, test, vi } from 'vitest';
import { testApp } from '../../../tests/support/host.ts';
import { EngineClient } from './engine-client.ts';

test('a thread that sends heartbeats is left to search, and one that falls silent is replaced', () => {
  const { host, wait } = testApp();
  const threads = [];
  const client = new EngineClient((events) => {
    threads.push(events);
    return { post() {}, terminate() {} };
  }, host.clock);
  const onReply = vi.fn();
  client.run({ limits: {} }, { onReply });
  for (let beat = 0; beat < 10; beat++) {
    wait(20_000);
    threads[0].onReply({ isHeartbeat: true });
  }
  expect([threads.length, onReply.mock.calls]).toEqual([1, []]);
  wait(30_000);
  expect(threads).toHaveLength(2);
});
