import { at } from '../../../../core/list.ts';
import { type OpeningView, openedGomoku } from '../../../../games/gomoku/opening.ts';
import { isOwnTurn } from '../../../../match/table.ts';
import type { GomokuRoom } from '../../../../rooms/kinds/gomoku/kind.ts';
import type { BoardScreen } from '../../../board/board-screen.ts';
import { GomokuController } from '../../../gomoku/controller.ts';
import { keepFinished } from '../../../gomoku/finished.ts';
import { reviewButton } from '../../../gomoku/link.ts';
import { isQuestion } from '../../../gomoku/opening-words.ts';
import type { SavedGomoku } from '../../../gomoku/saved.ts';
import type { AnyIntent } from '../../../shell/page.ts';
import type { BoardContent, BoardContext } from '../../kind.ts';
import { formatTimeControl } from '../../turns/clock-control.ts';
import { LogReplica } from '../../turns/log-replica.ts';
import type { PlayerModel, Prompt } from '../../turns/screen.ts';
import { TurnsBoard, type TurnsParts } from '../../turns/turns-board.ts';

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
    const { players, prompt, rematch, waiting, clockNote } = parts;
    const { timeControl } = this.room;
    const { colours } = this.table.frame.view;
    const names = players.map(({ name }) => name);
    const { subtitle, announcement, game } = this.controller.content(names);
    const { result } = game;
    return {
      subtitle: timeControl ? `${subtitle} · ${formatTimeControl(timeControl)}` : subtitle,
      announcement,
      game: {
        ...game,
        kind: 'gomoku',
        players: players.map((player, seat) => ({ ...player, colour: at(colours, seat) })),
        prompt,
        turn: waiting && !isOwnTurn(this.table) ? waiting : game.turn,
        statusLine: game.statusLine || clockNote,
        tools: result ? [reviewButton(this.record(), this.context.app.texts)] : game.tools,
        result: result && {
          ...result,
          detail: `${result.detail} ${rematch.note}`.trim(),
          again: rematch.again,
        },
      },
    };
  }

  /** One's own offer must not hide an opening rule's question, which has to be answered. */
  protected override offerPrompt(): Prompt | null {
    const { table, room } = this;
    const { task } = table.frame.view;
    const isAsked = task && isQuestion(task) && isOwnTurn(table);
    return isAsked && room.offer?.agreed[0] === table.seats[0] ? null : super.offerPrompt();
  }

  /** A game is kept once, however often its room is opened again. */
  private keepIfOver(): void {
    const { frame, seats } = this.table;
    if (frame.status.kind !== 'over' || seats.length === 0) return;
    keepFinished(this.record(), this.context.app);
  }
}
