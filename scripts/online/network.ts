import { randomBytes } from 'node:crypto';
import { WebSocket } from 'ws';
import { type Network, socketUrl } from '../../src/client/online/network.ts';
import type { Clock } from '../../src/client/shell/host.ts';

export const realClock: Clock = {
  now: () => performance.now(),
  after(ms, action) {
    const timer = setTimeout(action, ms);
    return () => clearTimeout(timer);
  },
};

/** Lets the real client run under Node. `siteNow` is asked at each call, as a load balancer is. */
export function nodeNetwork(siteNow: () => string, headers: Record<string, string> = {}): Network {
  return {
    site: siteNow(),
    dial(events) {
      const socket = new WebSocket(socketUrl(siteNow()), { headers });
      socket.on('open', () => events.onOpen());
      socket.on('message', (data) => events.onText(data.toString()));
      socket.on('close', () => events.onClose());
      socket.on('error', () => undefined);
      return { send: (text) => socket.send(text), close: () => socket.terminate() };
    },
    async post(body) {
      const options = {
        method: 'POST',
        headers: { ...headers, 'Content-Type': 'application/json' },
        body,
      };
      const response = await fetch(`${siteNow()}rooms`, options);
      return { status: response.status, text: await response.text() };
    },
    randomBytes: async (count) => randomBytes(count),
  };
}
