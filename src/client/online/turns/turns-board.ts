import { timeLeft } from '../../../match/clocks.ts';
import type { AnyIntent } from '../../shell/page.ts';
import { Timers } from '../../shell/timers.ts';
import type { BoardContent, BoardContext, RoomBoard } from '../kind.ts';
import { RemoteTable, type Replica } from '../remote-table.ts';
import {
  offerPrompt,
  type PlayerModel,
  type Prompt,
  playersOf,
  type Rematch,
  rematchOf,
  resignPrompt,
  type TurnsIntent,
  type TurnsRoom,
} from './screen.ts';

/** What a room adds to a game that is played in turns. A kind places these on its screen. */
export interface TurnsParts {
  /** The players are in the order of their seats. */
  readonly players: readonly PlayerModel[];
  readonly prompt: Prompt | null;
  readonly rematch: Rematch;
  /** This says how many players are missing, and is empty once every seat is taken. */
  readonly waiting: string;
  /** This explains why the clocks have not started, and is otherwise empty. */
  readonly clockNote: string;
}

interface Controller {
  send(intent: AnyIntent): void;
  dispose?(): void;
}

/** A game's own controller at a table in a room, with the seats, clocks, offers and rematch. */
export abstract class TurnsBoard<Room extends TurnsRoom, View> implements RoomBoard<Room> {
  protected readonly table: RemoteTable<unknown, View>;
  protected abstract readonly controller: Controller;
  private readonly timers: Timers<'second'>;

  constructor(
    protected room: Room,
    protected readonly context: BoardContext,
    replica: Replica<NonNullable<Room['board']>, View>,
  ) {
    const seats = room.you === null ? [] : [room.seating.indexOf(room.you)];
    this.table = new RemoteTable(seats, room, replica, context);
    this.timers = new Timers(context.app.host.clock);
    this.tick();
  }

  protected abstract gameContent(parts: TurnsParts): BoardContent;

  update(room: Room): void {
    this.room = room;
    this.table.update(room);
    this.tick();
  }

  content(): BoardContent {
    const { room, table, context } = this;
    const { texts } = context.app;
    const { status } = table.frame;
    const missing = room.seating.length - room.people.length;
    const clocksWait = room.clocks && !room.clocks.running && status.kind === 'playing';
    const prompt = table.isResigning ? resignPrompt(texts) : this.offerPrompt();
    const rematch = rematchOf(room, texts);
    const content = this.gameContent({
      players: playersOf(room, status, context.now(), texts),
      prompt,
      rematch,
      waiting: missing > 0 ? texts.room.waiting(missing) : '',
      clockNote: clocksWait ? texts.room.clocksWait : '',
    });
    return { ...content, announcement: prompt?.text ?? (rematch.note || content.announcement) };
  }

  send(intent: TurnsIntent): void {
    const { context, table } = this;
    const { revision } = this.room;
    if (intent.type === 'offerRematch')
      void context.send(revision, { kind: 'offer', what: 'rematch' });
    else if (intent.type === 'answerOffer')
      void context.send(revision, { kind: intent.yes ? 'accept' : 'decline', offer: intent.offer });
    else if (intent.type === 'confirmResigning') table.confirmResigning(intent.yes);
    else this.controller.send(intent);
  }

  dispose(): void {
    this.timers.cancelAll();
    this.controller.dispose?.();
  }

  protected offerPrompt(): Prompt | null {
    return offerPrompt(this.room, this.context.app.texts);
  }

  /** Redraws whenever the running clock's seconds change. */
  private tick(): void {
    const { clocks } = this.room;
    const leftMs = clocks?.running && timeLeft(clocks, clocks.running.seat, this.context.now());
    this.timers.cancel('second');
    if (!leftMs) return;
    this.timers.set('second', (leftMs % 1000) + 1, () => {
      this.tick();
      this.context.redraw();
    });
  }
}
