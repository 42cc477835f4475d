import type { Result } from '../../core/result.ts';
import type { OwnFace } from '../../decks/deck-part.ts';
import { timeLeft } from '../../match/clocks.ts';
import type { Member } from '../../rooms/contest.ts';
import type { Action } from '../../rooms/protocol.ts';
import type { RoomView } from '../../rooms/registry.ts';
import { tidyName } from '../../rooms/room.ts';
import type { App } from '../shell/app.ts';
import { Timers } from '../shell/timers.ts';
import { Connection } from './connection.ts';
import { OnlineGomoku } from './gomoku-round.ts';
import type { Identity } from './identity.ts';
import { LineNotice } from './line-notice.ts';
import { OnlineMemory } from './memory-round.ts';
import type { Network } from './network.ts';
import type { OnlineContext } from './round.ts';
import { type RoomScreen, roomScreen } from './screen.ts';
import type { Doubt } from './texts.ts';
import { troubleText } from './troubles.ts';

const REFUSAL = 'online.refusal';

export interface VisitContext {
  readonly app: App;
  readonly network: Network;
  readonly identity: Identity;
  redraw(): void;
  say(face: OwnFace): void;
}

/** One screen's stay in a room: it joins, follows the game, and asks before the irrevocable. */
export class Visit {
  gomoku: OnlineGomoku | null = null;
  memory: OnlineMemory | null = null;
  /** Changes with each new board, so that a view can tell it from a changed one. */
  boardKey = '';
  /** Opens for the maker of a room that has a free seat, and closes when the last is taken. */
  isInviting = false;
  private connection: Connection | null = null;
  /** `null` until the room has arrived. */
  private hadFreeSeat: boolean | null = null;
  private asking: { readonly doubt: Doubt; readonly stage: string; onYes(): void } | null = null;
  private showsStandings = false;
  private joining: 'unasked' | 'pending' | 'answered' = 'unasked';
  private hasLeft = false;
  private readonly line: LineNotice;
  private readonly timers: Timers<'second'>;

  constructor(
    /** An id, or a short code. */
    private readonly name: string,
    private readonly context: VisitContext,
    private readonly onlyWatches = false,
  ) {
    const { app, identity, network } = context;
    this.line = new LineNotice(app);
    this.timers = new Timers(app.host.clock);
    void identity.token().then((token) => {
      if (this.hasLeft) return;
      this.connection = new Connection({ room: name, token }, network, app.host, () =>
        this.follow(),
      );
    });
  }

  get room(): RoomView | null {
    return this.connection?.view ?? null;
  }

  /** Why the room cannot be shown, once that is final. */
  get ending(): string | null {
    return this.connection?.ending ?? null;
  }

  /** `null` until the room has arrived and, where a seat is free, has been joined. */
  screen(): RoomScreen | null {
    const { room, connection, gomoku, memory, showsStandings } = this;
    if (!room || !connection || (room.you === null && this.joining === 'pending')) return null;
    const { app, network } = this.context;
    const doubt = this.asking?.doubt ?? null;
    const scene = { room, gomoku, memory, doubt, showsStandings };
    return roomScreen({ ...scene, site: network.publicSite, now: connection.now }, app.language);
  }

  invite(isInviting: boolean): void {
    this.isInviting = isInviting;
    this.context.redraw();
  }

  rename(typed: string): void {
    const name = tidyName(typed);
    void this.act({ kind: 'rename', name }).then((done) => {
      if (done?.ok) this.context.identity.name = name;
    });
  }

  /** Answers the screen's prompt. */
  reply(yes: boolean): void {
    const { asking, room } = this;
    this.asking = null;
    if (asking && yes) asking.onYes();
    const offer = !asking && room?.game === 'gomoku' && room.offer;
    if (offer) void this.act({ kind: yes ? 'accept' : 'decline', offer: offer.number });
    this.context.redraw();
  }

  /** The button under a result. */
  again(): void {
    if (this.room?.game === 'race') this.showsStandings = true;
    else void this.act({ kind: 'offer', what: 'rematch' });
    this.context.redraw();
  }

  /** A race's main button. */
  proceed(): void {
    const { room } = this;
    if (room?.game !== 'race') return;
    if (room.role !== 'teacher') void this.join();
    else if (room.phase === 'lobby') void this.act({ kind: 'start' });
    else if (room.phase === 'over')
      this.askFirst({ about: 'restart' }, () => this.act({ kind: 'start' }));
    else this.askFirst({ about: 'finish' }, () => this.act({ kind: 'finish' }));
  }

  remove(member: Member): void {
    this.askFirst({ about: 'remove', member }, () => this.act({ kind: 'remove', member }));
  }

  wake(): void {
    this.connection?.wake();
  }

  /** The seat stays taken. */
  leave(): void {
    this.hasLeft = true;
    this.connection?.close();
    this.memory?.dispose();
    this.timers.cancelAll();
    this.line.follow(null);
    this.context.app.dismiss(REFUSAL);
  }

  private follow(): void {
    const { room, ending } = this;
    const { identity, redraw } = this.context;
    if (ending === 'noSuchRoom') identity.forget(room?.id ?? this.name);
    if (room && !ending) {
      this.followSeats(room);
      this.followBoard(room);
      if (this.asking?.stage !== this.stage) this.asking = null;
    }
    this.line.follow(this.connection);
    this.tick();
    redraw();
  }

  private followSeats(room: RoomView): void {
    const { you, hasFreeSeat, game } = room;
    if (this.hadFreeSeat === null) {
      this.context.identity.remember(room);
      this.isInviting = you === 0 && hasFreeSeat && game !== 'race';
    }
    if (this.hadFreeSeat && !hasFreeSeat) this.isInviting = false;
    this.hadFreeSeat = hasFreeSeat;
    if (you === null && hasFreeSeat && !this.onlyWatches && this.joining === 'unasked')
      void this.join();
  }

  private followBoard(room: RoomView): void {
    const key = room.board === null ? '' : `${room.round}/${room.you}`;
    if (key !== this.boardKey) {
      this.boardKey = key;
      this.showsStandings = false;
      this.openBoard(room);
    } else if (room.game === 'gomoku') {
      this.gomoku?.update(room);
    } else if (room.board) {
      this.memory?.update(room.board, room.revision);
    }
  }

  private openBoard(room: RoomView): void {
    const context: OnlineContext = {
      ...this.context,
      send: (base, action) => this.send(base, action),
      askFirst: (doubt, then) => this.askFirst(doubt, then),
    };
    const { you, revision } = room;
    const seats = you === null ? [] : [room.game === 'race' ? 0 : room.seating.indexOf(you)];
    this.memory?.dispose();
    if (room.game === 'gomoku') this.gomoku = new OnlineGomoku(room, seats, context);
    else
      this.memory =
        room.board && new OnlineMemory(room.cards, room.board, revision, seats, context);
  }

  private async join(): Promise<void> {
    this.joining = 'pending';
    await this.act({ kind: 'join', name: this.context.identity.name });
    this.joining = 'answered';
    this.context.redraw();
  }

  /** A question is dropped once this changes, because what it was about has passed. */
  private get stage(): string {
    const { room, gomoku } = this;
    return `${room?.round}/${room?.game === 'race' ? room.phase : gomoku?.table.frame.status.kind}`;
  }

  private askFirst(doubt: Doubt, onYes: () => void): void {
    this.asking = { doubt, stage: this.stage, onYes };
    this.context.redraw();
  }

  private async act(action: Action): Promise<Result<null> | undefined> {
    return this.room ? this.send(this.room.revision, action) : undefined;
  }

  private async send(base: number, action: Action): Promise<Result<null>> {
    const { app } = this.context;
    if (!this.connection) throw new Error('There is no room to send to.');
    app.dismiss(REFUSAL);
    const result = await this.connection.send(base, action);
    if (!result.ok) app.notify({ code: REFUSAL, text: troubleText(result.error) });
    return result;
  }

  /** Redraws whenever the running clock's seconds change. */
  private tick(): void {
    const { room, connection } = this;
    const clocks = room?.game === 'gomoku' ? room.clocks : null;
    const leftMs =
      clocks?.running && connection && timeLeft(clocks, clocks.running.seat, connection.now);
    this.timers.cancel('second');
    if (!leftMs) return;
    this.timers.set('second', (leftMs % 1000) + 1, () => {
      this.tick();
      this.context.redraw();
    });
  }
}
