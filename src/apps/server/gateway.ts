import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { WebSocketServer } from 'ws';
import { clientAddress } from './client-address.ts';
import { ClientSocket, type SocketServices } from './client-socket.ts';
import { RateLimit } from './rate-limit.ts';
import type { RoomScheduler } from './room-scheduler.ts';
import type { Services } from './services.ts';

const PATH = '/rooms/socket';
const RESTARTING = 1012;
/** Clients are pinged in this many groups, so that their answers do not all come at once. */
const PING_TURNS = 10;

/** Accepts sockets, within the limits for their address, and notices those that have died. */
export class Gateway {
  private readonly clients = new Set<ClientSocket>();
  private readonly socketsByAddress = new Map<string, number>();
  private readonly connections: RateLimit;
  private readonly socketServices: SocketServices;
  private readonly server: WebSocketServer;
  private readonly pinging: NodeJS.Timeout;

  constructor(
    private readonly services: Services,
    private readonly scheduler: RoomScheduler,
  ) {
    const { limits } = services;
    this.connections = new RateLimit(limits.connectionsPerAddress);
    this.socketServices = {
      ...services,
      scheduler,
      messages: new RateLimit(limits.messagesPerToken),
      wrongCodes: new RateLimit(limits.wrongCodesPerAddress),
    };
    this.server = new WebSocketServer({
      noServer: true,
      clientTracking: false,
      maxPayload: limits.frameBytes,
    });
    this.pinging = setInterval(() => {
      for (const client of this.clients) client.check();
    }, limits.pingMs / PING_TURNS);
  }

  upgrade(request: IncomingMessage, stream: Duplex, head: Buffer): void {
    const address = clientAddress(request, this.services.behindProxy);
    const open = this.socketsByAddress.get(address) ?? 0;
    if (request.url !== PATH) {
      refuseUpgrade(stream, '404 Not Found');
    } else if (open >= this.services.limits.socketsPerAddress || !this.connections.take(address)) {
      refuseUpgrade(stream, '429 Too Many Requests');
    } else {
      this.server.handleUpgrade(request, stream, head, (socket) =>
        this.admit(new ClientSocket(socket, address, this.socketServices)),
      );
    }
  }

  /** Stops taking commands, and closes the sockets once the commands already taken are answered. */
  async close(): Promise<void> {
    clearInterval(this.pinging);
    this.server.close();
    for (const { socket } of this.clients) socket.removeAllListeners('message');
    await this.scheduler.drained();
    for (const client of this.clients) {
      client.socket.close(RESTARTING);
      client.leave();
    }
    await this.scheduler.drained();
  }

  private admit(client: ClientSocket): void {
    this.clients.add(client);
    this.count(client.address, 1);
    client.socket.on('close', () => {
      this.clients.delete(client);
      this.count(client.address, -1);
      client.leave();
    });
  }

  private count(address: string, change: number): void {
    const open = (this.socketsByAddress.get(address) ?? 0) + change;
    if (open > 0) this.socketsByAddress.set(address, open);
    else this.socketsByAddress.delete(address);
  }
}

function refuseUpgrade(stream: Duplex, status: string): void {
  stream.on('error', () => undefined);
  stream.end(`HTTP/1.1 ${status}\r\nConnection: close\r\n\r\n`, () => stream.destroy());
}
