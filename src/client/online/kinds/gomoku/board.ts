import { at, unique } from '../../../../core/list.ts';
import { type OpeningView, openedGomoku } from '../../../../games/gomoku/opening.ts';
import { isOwnTurn } from '../../../../match/table.ts';
import type { GomokuResult } from '../../../../phrases/gomoku.ts';
import type { GomokuRoom } from '../../../../rooms/kinds/gomoku/kind.ts';
import type { BoardScreen } from '../../../board/board-screen.ts';
import { GomokuController } from '../../../gomoku/controller.ts';
import { keepFinished } from '../../../gomoku/finished.ts';
import { reviewButton } from '../../../gomoku/link.ts';
import { isQuestion } from '../../../gomoku/opening-words.ts';
import type { SavedGomoku } from '../../../gomoku/saved.ts';
import { button } from '../../../shell/button.ts';
import type { AnyIntent } from '../../../shell/page.ts';
import type { BoardContent, BoardContext } from '../../kind.ts';
import { formatTimeControl } from '../../turns/clock-control.ts';
import { LogReplica } from '../../turns/log-replica.ts';
import type { PlayerModel, Prompt } from '../../turns/screen.ts';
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

  constructor(room: GomokuRoom, context: BoardContext) {
    const replica = new LogReplica(openedGomoku, room.setup);
    super(room, context, replica);
    this.controller = new GomokuController(this.table, room.setup.opening, context);
    this.record = () => replica.match.record;
    this.table.subscribe(() => this.keepIfOver());
    this.keepIfOver();
  }

  protected gameContent(parts: TurnsParts): BoardContent<GomokuRoomScreen> {
    const { players, prompt, rematch, waiting, clockNote, declined } = parts;
    const { texts } = this.context.app;
    const { timeControl } = this.room;
    const { colours } = this.table.frame.view;
    const names = players.map(({ name }) => name);
    const { subtitle, announcement, game } = this.controller.content(names);
    const result = game.result && { ...game.result, ...this.abandonment(names) };
    const isOwn = isOwnTurn(this.table);
    const news = this.controller.input.aimed
      ? ''
      : declined || (isOwn ? '' : absenceNote(this.room, texts));
    const decline = rematch.decline
      ? [button(rematch.decline.label, rematch.decline.intent, { icon: 'close' })]
      : [];
    return {
      subtitle: timeControl ? `${subtitle} · ${formatTimeControl(timeControl)}` : subtitle,
      announcement: this.room.abandoned && result ? result.title : announcement,
      game: {
        ...game,
        kind: 'gomoku',
        players: players.map((player, seat) => ({ ...player, colour: at(colours, seat) })),
        prompt,
        turn: waiting && !isOwn ? waiting : game.turn,
        statusLine: news || game.statusLine || clockNote,
        tools: result ? [reviewButton(this.record(), texts), ...decline] : game.tools,
        result: result && {
          ...result,
          detail: unique([result.detail, rematch.note]).join(' ').trim(),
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

  /** Gives the words for a game that ended because a player left. The log has a timeout or a draw. */
  private abandonment(names: readonly string[]): Partial<GomokuResult> {
    const { stop } = this.table.frame;
    const { abandoned } = this.room;
    if (!abandoned || !stop) return {};
    const { room, gomokuRoom } = this.context.app.texts;
    const detail = room.hasLeft(at(names, abandoned === 'claim' ? stop.seat : 1 - stop.seat), 1);
    return abandoned === 'claim' ? { detail } : { title: gomokuRoom.calledOff, detail };
  }

  /** A game is kept once, however often its room is opened again. */
  private keepIfOver(): void {
    const { frame, seats } = this.table;
    if (frame.status.kind !== 'over' || seats.length === 0) return;
    keepFinished(this.record(), this.context.app);
  }
}
