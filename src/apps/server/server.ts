import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { getRequestListener, type HttpBindings } from '@hono/node-server';
import { Hono } from 'hono';
import { PROTOCOL_VERSION } from '../../rooms/protocol.ts';
import { type Addresses, addressesOf, isLoopback } from './addresses.ts';
import type { RoomService } from './rooms.ts';

export interface Listening {
  readonly addresses: Addresses;
  close(): Promise<void>;
}

/** The queue of connections is long enough for a whole school to reconnect at once. */
const BACKLOG = 4096;

/** Serves the site and, where there is a store for them, the rooms. */
export async function listen(
  site: Hono,
  rooms: RoomService | null,
  { host, port }: { host: string; port: number },
): Promise<Listening> {
  const app = new Hono<{ Bindings: HttpBindings }>();
  // A load balancer asks `/readyz`, because a full node must still be reached to finish its games.
  app.on('GET', ['/healthz', '/readyz'], (context) => {
    context.header('Cache-Control', 'no-cache');
    if (rooms && !rooms.isReady()) return context.text('rooms cannot be stored', 503);
    const isFull = context.req.path === '/healthz' && rooms?.isFull();
    return isFull
      ? context.text('storage is full, so no new game can begin', 503)
      : context.text('ok');
  });
  if (rooms) {
    app.get('/rooms', (context) => {
      // A teacher at 127.0.0.1 needs an address for the class. Nobody else is told it.
      const isHere = isLoopback(context.env.incoming.socket.remoteAddress ?? '');
      const isDirect = /^(localhost|127\.|\[::1])/.test(context.req.header('Host') ?? '');
      const lanSite = isHere && isDirect ? addresses().shared[0] : undefined;
      return context.json({ version: PROTOCOL_VERSION, lanSite }, 200, {
        'Cache-Control': 'no-store',
      });
    });
    app.route('/rooms', rooms.routes);
  }
  app.route('/', site);
  const server = createServer(getRequestListener(app.fetch));
  const addresses = (): Addresses => {
    const bound = server.address() as AddressInfo;
    const interfaces = Object.values(networkInterfaces()).flatMap((each) => each ?? []);
    return addressesOf(bound.address, bound.port, interfaces);
  };
  if (rooms) server.on('upgrade', (...upgrade) => rooms.gateway.upgrade(...upgrade));
  await once(server.listen({ port, host, backlog: BACKLOG }), 'listening');
  return {
    addresses: addresses(),
    async close() {
      server.close();
      await rooms?.close();
      server.closeAllConnections();
    },
  };
}
