import { at } from '../../../../core/list.ts';
import { type OpeningView, openedGomoku } from '../../../../games/gomoku/opening.ts';
import { isOwnTurn } from '../../../../match/table.ts';
import type { GomokuRoom } from '../../../../rooms/kinds/gomoku/kind.ts';
import type { BoardScreen } from '../../../board/board-screen.ts';
import { GomokuController } from '../../../gomoku/controller.ts';
import { isQuestion } from '../../../gomoku/opening-words.ts';
import { keepRoomGame, type RoomReview } from '../../../gomoku/room-game.ts';
import type { SavedGomoku } from '../../../gomoku/saved.ts';
import { button } from '../../../shell/button.ts';
import type { AnyIntent } from '../../../shell/page.ts';
import type { BoardContent, BoardContext, RoomSummary } from '../../kind.ts';
import { formatTimeControl } from '../../turns/clock-control.ts';
import { LogReplica } from '../../turns/log-replica.ts';
import { type PlayerModel, type Prompt, seatNames, type TurnsIntent } from '../../turns/screen.ts';
import { TurnsBoard, type TurnsParts } from '../../turns/turns-board.ts';
import { absenceNote, absencePrompt } from './absence.ts';

export interface GomokuRoomScreen extends BoardScreen<AnyIntent> {
  readonly kind: 'gomoku';
  readonly players: readonly PlayerModel[];
  readonly prompt: Prompt | null;
}

/** Gomoku in a room has no hints, and no way to the study board until the game is over. */
export class GomokuBoard extends TurnsBoard<GomokuRoom, OpeningView> {
  protected readonly controller: GomokuController;
  private readonly record: () => SavedGomoku;
  /** This is set once the game is over. */
  private review: RoomReview | null = null;

  constructor(room: GomokuRoom, context: BoardContext) {
    const replica = new LogReplica(openedGomoku, room.setup);
    super(room, context, replica);
    this.controller = new GomokuController(this.table, room.setup.opening, context);
    this.record = () => replica.match.record;
    this.table.subscribe(() => this.keepIfOver());
    this.keepIfOver();
  }

  override summary(): RoomSummary {
    const intent = this.review?.button().intent;
    return { ...super.summary(), result: intent?.type === 'navigate' ? intent.route : undefined };
  }

  override send(intent: TurnsIntent | { readonly type: 'review' }): void {
    if (intent.type === 'review') this.review?.open();
    else super.send(intent);
  }

  protected gameContent(parts: TurnsParts): BoardContent<GomokuRoomScreen> {
    const { players, prompt, rematch, waiting, clockNote, declined } = parts;
    const { texts } = this.context.app;
    const { timeControl, abandoned } = this.room;
    const { colours } = this.table.frame.view;
    const names = players.map(({ name }) => name);
    const { subtitle, announcement, game } = this.controller.content(names, abandoned ?? undefined);
    const { result } = game;
    const isOwn = isOwnTurn(this.table);
    const isDeciding = this.controller.input.aimed !== null || game.answers.length > 0;
    const news = isDeciding ? '' : declined || (isOwn ? '' : absenceNote(this.room, texts));
    const decline = rematch.decline
      ? [button(rematch.decline.label, rematch.decline.intent, { icon: 'close' })]
      : [];
    return {
      subtitle: timeControl ? `${subtitle} · ${formatTimeControl(timeControl)}` : subtitle,
      announcement,
      game: {
        ...game,
        kind: 'gomoku',
        players: players.map((player, seat) => ({ ...player, colour: at(colours, seat) })),
        prompt,
        turn: waiting && !isOwn ? waiting : game.turn,
        statusLine: news || game.statusLine || clockNote,
        tools: this.review ? [this.review.button(), ...decline] : game.tools,
        result: result && {
          ...result,
          detail:
            abandoned && this.room.gone.length > 0
              ? result.detail
              : `${result.detail} ${rematch.note}`.trim(),
          again: rematch.again,
        },
      },
    };
  }

  /** An opening rule's question has to be answered, so only an offer to the player may hide it. */
  protected override prompt(): Prompt | null {
    const { table, room, context } = this;
    const { task } = table.frame.view;
    if (task && isQuestion(task) && isOwnTurn(table))
      return room.offer?.agreed[0] === table.seats[0] ? null : super.prompt();
    return absencePrompt(room, context.app.texts) ?? super.prompt();
  }

  private keepIfOver(): void {
    const { room, table, context } = this;
    if (this.review || table.frame.status.kind !== 'over') return;
    this.review = keepRoomGame(context.app, this.record(), {
      id: `${room.id}:${room.round}`,
      names: seatNames(room, context.app.texts),
      seat: table.seats[0],
      abandoned: room.abandoned ?? undefined,
    });
  }
}
