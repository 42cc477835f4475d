import type { RawData, WebSocket } from 'ws';
import { parseJson, validated } from '../../core/json.ts';
import { err, ok, type Result } from '../../core/result.ts';
import { ID_LENGTH, parseRoomName } from '../../rooms/codes.ts';
import {
  type ClientMessage,
  ClientMessageSchema,
  type Goodbye,
  PROTOCOL_VERSION,
} from '../../rooms/protocol.ts';
import type { Hub } from './hub.ts';
import type { LiveRoom } from './live-room.ts';
import type { Parts } from './parts.ts';
import type { RateLimit } from './rate-limit.ts';
import { keyOf } from './secrets.ts';
import { sayGoodbye, Visitor } from './visitor.ts';

/** What all callers share. */
export interface Switchboard extends Parts {
  readonly hub: Hub;
  readonly messages: RateLimit;
  readonly wrongCodes: RateLimit;
}

/** A socket that sends too fast is not read for this long, so it costs the others nothing. */
const PAUSE_MS = 1000;

/** What comes in on one socket: a hello, and then commands and pings. */
export class Caller {
  private hasSaidHello = false;
  private visit: { readonly room: LiveRoom; readonly visitor: Visitor } | null = null;
  private pingedAt = performance.now();
  private owesPong = true;

  constructor(
    readonly socket: WebSocket,
    readonly address: string,
    private readonly parts: Switchboard,
  ) {
    socket.on('message', (data, isBinary) => this.hear(data, isBinary));
    socket.on('pong', () => this.notePong());
    // Such as a frame past the limit. `ws` closes the socket itself, with the code that says why.
    socket.on('error', () => undefined);
  }

  /** The pings also keep a proxy from closing a quiet game. */
  check(): void {
    if (performance.now() - this.pingedAt < this.parts.limits.pingMs) return;
    if (this.owesPong) this.socket.terminate();
    else this.ping();
  }

  leave(): void {
    if (this.visit) this.parts.hub.leave(this.visit.room, this.visit.visitor);
    this.visit = null;
  }

  private hear(data: RawData, isBinary: boolean): void {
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
    const { hub, limits } = this.parts;
    const visitor = new Visitor(this.socket, keyOf(id.value, hello.token), limits.unsentBytes);
    this.visit = { visitor, room: hub.enter(id.value, visitor) };
    this.ping();
  }

  private async find(typed: string): Promise<Result<string, Goodbye>> {
    const name = parseRoomName(typed);
    if (name === null) return err('noSuchRoom');
    if (name.length === ID_LENGTH) return ok(name);
    // Paid before the look-up, so that guesses made all at once are counted too.
    const { wrongCodes } = this.parts;
    if (!wrongCodes.take(this.address)) return err('tooManyGuesses');
    const id = await this.parts.store.idOf(name).catch(() => null);
    if (id === undefined) return err('noSuchRoom');
    wrongCodes.giveBack(this.address);
    return id === null ? err('unavailable') : ok(id);
  }

  private serve(message: Exclude<ClientMessage, { type: 'hello' }>): void {
    if (!this.visit?.visitor.isWelcomed) {
      sayGoodbye(this.socket, 'badFrame');
      return;
    }
    const { room, visitor } = this.visit;
    const { hub, clock } = this.parts;
    if (!this.parts.messages.take(visitor.key)) {
      if (message.type === 'command') visitor.refuse(message.id, 'tooFast', clock.now);
      this.pause();
    } else if (message.type === 'ping') {
      visitor.update(clock.now);
    } else {
      hub.submit(room, visitor, message);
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
    if (!this.visit || !this.owesPong) return;
    this.owesPong = false;
    this.visit.visitor.lagMs = Math.round(performance.now() - this.pingedAt);
  }
}

function parseMessage(text: string): Result<ClientMessage, Goodbye> {
  const json = parseJson(text) as { readonly version?: unknown } | null | undefined;
  if (typeof json?.version === 'number' && json.version !== PROTOCOL_VERSION)
    return err('otherVersion');
  const message = validated(ClientMessageSchema, json);
  return message ? ok(message) : err('badFrame');
}
