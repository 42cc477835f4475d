import { err, type Result } from '../../core/result.ts';
import type { Action } from '../../rooms/protocol.ts';
import type { RoomView } from '../../rooms/registry.ts';
import { tidyName } from '../../rooms/room.ts';
import type { App } from '../shell/app.ts';
import { Connection, type Ending } from './connection.ts';
import { ConnectionNotice } from './connection-notice.ts';
import { type Identity, identityOf } from './identity.ts';
import type { Network } from './network.ts';
import { withLaterFields } from './older-server.ts';
import { Outbox } from './outbox.ts';
import { RoomClock } from './room-clock.ts';
import { TroubleNotice } from './troubles.ts';

interface RoomClientContext {
  readonly app: App;
  readonly network: Network;
  /** The token from a private link, which takes the place of the device's own. */
  readonly key?: string;
  /** It is called whenever the room or the connection changes, but never after `leave`. */
  onChange(): void;
}

/** One screen's stay in a room of any kind. It connects, takes a free seat, and reports troubles. */
export class RoomClient {
  readonly clock: RoomClock;
  private connection: Connection | null = null;
  private isAskingForSeat = false;
  /** A free seat is taken on arriving, and on coming back to find that one's own was given away. */
  private wantsSeat = true;
  private wasOnline = false;
  private hasLeft = false;
  private hasNoToken = false;
  private readonly identity: Identity;
  private readonly connectionNotice: ConnectionNotice;
  private readonly refusal: TroubleNotice;

  /** `name` is the room's id or its short code. */
  constructor(
    private readonly name: string,
    public onlyWatches: boolean,
    private readonly context: RoomClientContext,
  ) {
    const { app, network } = context;
    this.identity = identityOf(app, network);
    this.connectionNotice = new ConnectionNotice(app);
    this.clock = new RoomClock(app.host.clock);
    this.refusal = new TroubleNotice(app);
    void Promise.resolve(context.key ?? this.identity.token())
      .catch(() => null)
      .then((token) => {
        if (this.hasLeft) return;
        this.hasNoToken = !token;
        if (!token) return context.onChange();
        const hello = { room: name, token };
        const outbox = new Outbox(app, (refusal) => this.hasLeft || this.refusal.show(refusal));
        this.connection = new Connection(hello, network, app.host, () => this.follow(), outbox);
      });
  }

  get room(): RoomView | null {
    const view = this.connection?.view;
    return view ? withLaterFields(view) : null;
  }

  /** Until the room has been found, this may still be its code. */
  get id(): string {
    return this.room?.id ?? this.name;
  }

  get ending(): Ending | null {
    return this.hasNoToken ? 'noToken' : (this.connection?.ending ?? null);
  }

  /** Whether a seat has been asked for. Until the answer, the viewer only looks like a spectator. */
  get isJoining(): boolean {
    return this.isAskingForSeat && this.room?.you === null;
  }

  async send(base: number, action: Action): Promise<Result<null>> {
    if (!this.connection) return err('unreachable');
    this.refusal.show(null);
    const result = await this.connection.send(base, action);
    if (!result.ok && !this.hasLeft) this.refusal.show(result.error);
    return result;
  }

  async join(): Promise<void> {
    this.isAskingForSeat = true;
    const result = await this.send(this.room?.revision ?? 0, {
      kind: 'join',
      name: this.identity.name,
    });
    this.isAskingForSeat = false;
    this.onlyWatches &&= !result.ok;
    if (!this.hasLeft) this.follow();
  }

  async giveUpSeat(): Promise<void> {
    const result = await this.send(this.room?.revision ?? 0, { kind: 'watch' });
    this.onlyWatches ||= result.ok;
    if (!this.hasLeft) this.follow();
  }

  /** A name that the server accepts is also used in later rooms. */
  async rename(typed: string): Promise<void> {
    const name = tidyName(typed);
    const result = await this.send(this.room?.revision ?? 0, { kind: 'rename', name });
    if (result.ok) this.identity.name = name;
  }

  wake(): void {
    this.connection?.wake();
  }

  /** The seat stays taken. */
  leave(): void {
    this.hasLeft = true;
    this.connection?.close();
    this.clock.follow(null);
    this.connectionNotice.follow(null);
    this.refusal.show(null);
  }

  private follow(): void {
    const { room } = this;
    const isOnline = this.connection?.isOnline ?? false;
    if (room && isOnline) {
      const mayJoin = !this.wasOnline && !this.onlyWatches && !this.isAskingForSeat;
      if (mayJoin && this.wantsSeat && room.you === null && room.hasFreeSeat) void this.join();
      this.wantsSeat = room.you !== null;
    }
    this.wasOnline = isOnline;
    this.clock.follow(this.connection);
    this.context.onChange();
    this.connectionNotice.follow(this.connection);
  }
}
