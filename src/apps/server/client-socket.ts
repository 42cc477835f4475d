import type { RawData, WebSocket } from 'ws';
import { parseJson } from '../../core/json.ts';
import { err, ok, type Result } from '../../core/result.ts';
import { validated } from '../../core/validated.ts';
import { ID_LENGTH, parseRoomName } from '../../rooms/codes.ts';
import {
  type ClientMessage,
  ClientMessageSchema,
  type GoodbyeReason,
  PROTOCOL_VERSION,
} from '../../rooms/protocol.ts';
import type { LiveRoom } from './live-room.ts';
import type { RateLimit } from './rate-limit.ts';
import type { RoomScheduler } from './room-scheduler.ts';
import { keyOf } from './secrets.ts';
import type { Services } from './services.ts';
import { sayGoodbye, Viewer } from './viewer.ts';

/** The services that all client sockets share. */
export interface SocketServices extends Services {
  readonly scheduler: RoomScheduler;
  readonly messages: RateLimit;
  readonly wrongCodes: RateLimit;
}

/** A socket that sends too fast is not read for this long, so it costs the others nothing. */
const PAUSE_MS = 1000;

/** The receiving side of one socket. It takes a hello, and then commands and pings. */
export class ClientSocket {
  private hasSaidHello = false;
  private entered: { readonly room: LiveRoom; readonly viewer: Viewer } | null = null;
  private pingedAt = performance.now();
  private owesPong = true;

  constructor(
    readonly socket: WebSocket,
    readonly address: string,
    private readonly services: SocketServices,
  ) {
    socket.on('message', (data, isBinary) => this.receive(data, isBinary));
    socket.on('pong', () => this.notePong());
    // On an error, such as an oversized frame, `ws` closes the socket itself with the right code.
    socket.on('error', () => undefined);
  }

  /**
   * Pings when it is time, or closes a dead socket. The pings also keep a proxy from closing a
   * quiet game.
   */
  check(): void {
    if (performance.now() - this.pingedAt < this.services.limits.pingMs) return;
    if (this.owesPong) this.socket.terminate();
    else this.ping();
  }

  leave(): void {
    if (this.entered) this.services.scheduler.leave(this.entered.room, this.entered.viewer);
    this.entered = null;
  }

  private receive(data: RawData, isBinary: boolean): void {
    if (this.socket.readyState !== this.socket.OPEN) return;
    const message = isBinary ? err('badFrame') : parseMessage(data.toString());
    if (!message.ok) sayGoodbye(this.socket, message.error);
    else if (message.value.type === 'hello') void this.greet(message.value);
    else this.serve(message.value);
  }

  private async greet(hello: Extract<ClientMessage, { type: 'hello' }>): Promise<void> {
    if (this.hasSaidHello) return sayGoodbye(this.socket, 'badFrame');
    this.hasSaidHello = true;
    const id = await this.find(hello.room);
    if (!id.ok) return sayGoodbye(this.socket, id.error);
    if (this.socket.readyState !== this.socket.OPEN) return;
    const { scheduler, limits } = this.services;
    const key = keyOf(id.value, hello.token);
    const viewer = new Viewer(this.socket, key, limits.unsentBytes, hello.patches ?? false);
    this.entered = { viewer, room: scheduler.enter(id.value, viewer) };
    this.ping();
  }

  private async find(typed: string): Promise<Result<string, GoodbyeReason>> {
    const name = parseRoomName(typed);
    if (name === null) return err('noSuchRoom');
    if (name.length === ID_LENGTH) return ok(name);
    // The guess is counted before the look-up, so that guesses made all at once are limited too.
    const { wrongCodes } = this.services;
    if (!wrongCodes.take(this.address)) return err('tooManyGuesses');
    const id = await this.services.store.idOf(name).catch(() => null);
    if (id === undefined) return err('noSuchRoom');
    wrongCodes.giveBack(this.address);
    return id === null ? err('unavailable') : ok(id);
  }

  private serve(message: Exclude<ClientMessage, { type: 'hello' }>): void {
    if (!this.entered?.viewer.isAdmitted) {
      sayGoodbye(this.socket, 'badFrame');
      return;
    }
    const { room, viewer } = this.entered;
    const { scheduler, clock } = this.services;
    if (!this.services.messages.take(viewer.key)) {
      if (message.type === 'command') viewer.refuse(message.id, 'tooFast', clock.now);
      this.pause();
    } else if (message.type === 'ping') {
      viewer.update(clock.now);
    } else {
      scheduler.submit(room, viewer, message);
    }
  }

  private pause(): void {
    if (this.socket.isPaused) return;
    this.socket.pause();
    setTimeout(() => this.socket.resume(), PAUSE_MS).unref();
  }

  private ping(): void {
    this.pingedAt = performance.now();
    this.owesPong = true;
    this.socket.ping();
  }

  private notePong(): void {
    if (!this.entered || !this.owesPong) return;
    this.owesPong = false;
    this.entered.viewer.lagMs = Math.round(performance.now() - this.pingedAt);
  }
}

function parseMessage(text: string): Result<ClientMessage, GoodbyeReason> {
  const json = parseJson(text) as { readonly version?: unknown } | null | undefined;
  if (typeof json?.version === 'number' && json.version !== PROTOCOL_VERSION)
    return err('otherVersion');
  const message = validated(ClientMessageSchema, json);
  return message ? ok(message) : err('badFrame');
}
