import { timeLeft } from '../../../match/clocks.ts';
import type { AnyIntent } from '../../shell/page.ts';
import { Timers } from '../../shell/timers.ts';
import type { BoardContent, BoardContext, RoomBoard, RoomSummary } from '../kind.ts';
import { namesIn } from '../names.ts';
import { RemoteTable, type Replica } from '../remote-table.ts';
import {
  declinedNote,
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
  /** This says how many players are missing, and is empty once the game has begun. */
  readonly waiting: string;
  /** This explains why the clocks have not started, and is otherwise empty. */
  readonly clockNote: string;
  /** This says who has just turned an offer down, and is otherwise empty. */
  readonly declined: string;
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

  get waitsForPlayers(): boolean {
    return this.room.isWaiting;
  }

  get mayGiveUpSeat(): boolean {
    const { you, moved } = this.room;
    return you !== null && !moved.includes(you) && this.table.frame.status.kind === 'playing';
  }

  update(room: Room): void {
    this.room = room;
    this.table.update(room);
    this.tick();
  }

  content(): BoardContent {
    const { room, table, context } = this;
    const { texts } = context.app;
    const { status } = table.frame;
    const isOver = status.kind === 'over';
    const clocksWait = room.clocks && !room.clocks.running && !isOver;
    const prompt = table.isResigning ? resignPrompt(texts) : isOver ? null : this.prompt();
    const rematch = rematchOf(room, texts);
    const declined = declinedNote(room, texts);
    const content = this.gameContent({
      // In an outage nobody knows who else is there.
      players: playersOf(room, status, context.now(), texts).map((player) =>
        context.isTimeStopped() && !player.isYou
          ? { ...player, note: '', isPresent: false }
          : player,
      ),
      prompt,
      rematch,
      waiting: room.isWaiting ? texts.room.waiting(room.vacant.length) : '',
      declined,
      clockNote: clocksWait ? texts.room.clocksWait : '',
    });
    const news = isOver ? rematch.note : declined;
    return { ...content, announcement: prompt?.text ?? `${news} ${content.announcement}`.trim() };
  }

  summary(): RoomSummary {
    const { room, context } = this;
    const players = namesIn(room, context.app.texts).filter((_, n) => !room.vacant.includes(n));
    return { subtitle: this.content().subtitle, players };
  }

  send(intent: TurnsIntent): void {
    const { context, table, room } = this;
    if (intent.type === 'request') void context.send(room.revision, intent.action);
    else if (intent.type === 'confirmResigning') table.confirmResigning(intent.yes);
    else this.controller.send(intent);
  }

  dispose(): void {
    this.timers.cancelAll();
    this.controller.dispose?.();
  }

  protected prompt(): Prompt | null {
    return offerPrompt(this.room, this.context.app.texts);
  }

  /** Redraws whenever the running clock's seconds change. */
  private tick(): void {
    const { clocks } = this.room;
    const leftMs = clocks?.running && timeLeft(clocks, clocks.running.seat, this.context.now());
    this.timers.cancel('second');
    if (!leftMs || this.context.isTimeStopped()) return;
    this.timers.set('second', (leftMs % 1000) + 1, () => {
      this.tick();
      this.context.redraw();
    });
  }
}
