import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { WebSocketServer } from 'ws';
import { Caller, type Guards } from './caller.ts';
import { RateLimit } from './rate-limit.ts';
import type { Parts } from './rooms.ts';

const PATH = '/rooms/socket';
const RESTARTING = 1012;
/** Callers are pinged in turns, so that their answers do not all come at once. */
const PING_TURNS = 10;

/** Takes sockets in, within the limits for their address, and notices those that have died. */
export class Gateway {
  private readonly callers = new Set<Caller>();
  private readonly socketsByAddress = new Map<string, number>();
  private readonly connections: RateLimit;
  private readonly guards: Guards;
  private readonly server: WebSocketServer;
  private readonly pinging: NodeJS.Timeout;

  constructor(private readonly parts: Parts) {
    const { limits } = parts;
    this.connections = new RateLimit(limits.connectionsPerAddress);
    this.guards = {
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
    const address = this.parts.addressOf(request);
    const open = this.socketsByAddress.get(address) ?? 0;
    if (request.url !== PATH) {
      turnAway(stream, '404 Not Found');
    } else if (open >= this.parts.limits.socketsPerAddress || !this.connections.take(address)) {
      turnAway(stream, '429 Too Many Requests');
    } else {
      this.server.handleUpgrade(request, stream, head, (socket) =>
        this.admit(new Caller(socket, address, this.parts, this.guards)),
      );
    }
  }

  /** Takes no more commands, and hangs up once `drained` has answered those that it took. */
  async close(drained: () => Promise<void>): Promise<void> {
    clearInterval(this.pinging);
    this.server.close();
    for (const { socket } of this.callers) socket.removeAllListeners('message');
    await drained();
    for (const caller of this.callers) {
      caller.socket.close(RESTARTING);
      caller.leave();
    }
    await drained();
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
