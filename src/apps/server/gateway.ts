import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { WebSocketServer } from 'ws';
import { Caller, type Switchboard } from './caller.ts';
import { clientAddress } from './client-address.ts';
import type { Hub } from './hub.ts';
import type { Parts } from './parts.ts';
import { RateLimit } from './rate-limit.ts';

const PATH = '/rooms/socket';
const RESTARTING = 1012;
/** Callers are pinged in turns, so that their answers do not all come at once. */
const PING_TURNS = 10;

/** Takes sockets in, within the limits for their address, and notices those that have died. */
export class Gateway {
  private readonly callers = new Set<Caller>();
  private readonly socketsByAddress = new Map<string, number>();
  private readonly connections: RateLimit;
  private readonly switchboard: Switchboard;
  private readonly server: WebSocketServer;
  private readonly pinging: NodeJS.Timeout;

  constructor(
    private readonly parts: Parts,
    private readonly hub: Hub,
  ) {
    const { limits } = parts;
    this.connections = new RateLimit(limits.connectionsPerAddress);
    this.switchboard = {
      ...parts,
      hub,
      messages: new RateLimit(limits.messagesPerToken),
      wrongCodes: new RateLimit(limits.wrongCodesPerAddress),
    };
    this.server = new WebSocketServer({
      noServer: true,
      clientTracking: false,
      maxPayload: limits.frameBytes,
    });
    this.pinging = setInterval(() => {
      for (const caller of this.callers) caller.check();
    }, limits.pingMs / PING_TURNS);
  }

  upgrade(request: IncomingMessage, stream: Duplex, head: Buffer): void {
    const address = clientAddress(request, this.parts.behindProxy);
    const open = this.socketsByAddress.get(address) ?? 0;
    if (request.url !== PATH) {
      turnAway(stream, '404 Not Found');
    } else if (open >= this.parts.limits.socketsPerAddress || !this.connections.take(address)) {
      turnAway(stream, '429 Too Many Requests');
    } else {
      this.server.handleUpgrade(request, stream, head, (socket) =>
        this.admit(new Caller(socket, address, this.switchboard)),
      );
    }
  }

  /** Takes no more commands, and hangs up once those that it took are answered. */
  async close(): Promise<void> {
    clearInterval(this.pinging);
    this.server.close();
    for (const { socket } of this.callers) socket.removeAllListeners('message');
    await this.hub.drained();
    for (const caller of this.callers) {
      caller.socket.close(RESTARTING);
      caller.leave();
    }
    await this.hub.drained();
  }

  private admit(caller: Caller): void {
    this.callers.add(caller);
    this.count(caller.address, 1);
    caller.socket.on('close', () => {
      this.callers.delete(caller);
      this.count(caller.address, -1);
      caller.leave();
    });
  }

  private count(address: string, change: number): void {
    const open = (this.socketsByAddress.get(address) ?? 0) + change;
    if (open > 0) this.socketsByAddress.set(address, open);
    else this.socketsByAddress.delete(address);
  }
}

function turnAway(stream: Duplex, status: string): void {
  stream.on('error', () => undefined);
  stream.end(`HTTP/1.1 ${status}\r\nConnection: close\r\n\r\n`, () => stream.destroy());
}
