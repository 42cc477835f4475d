import { at } from '../../../../core/list.ts';
import type { MemoryView } from '../../../../games/memory/game.ts';
import type { MemoryRoom } from '../../../../rooms/kinds/memory/kind.ts';
import type { MemoryController } from '../../../memory/controller.ts';
import type { Figure } from '../../../memory/result.ts';
import type { CardsScreen } from '../../../memory/screen.ts';
import type { AnyIntent } from '../../../shell/page.ts';
import { CardReplica, describeCards } from '../../cards/card-replica.ts';
import type { CardDevice } from '../../cards/device.ts';
import type { BoardContent, BoardContext, RoomSummary } from '../../kind.ts';
import { awaitedGone, joinNames, requestButton } from '../../turns/screen.ts';
import { TurnsBoard, type TurnsParts } from '../../turns/turns-board.ts';

export interface MemoryRoomScreen extends CardsScreen<AnyIntent> {
  readonly kind: 'memory';
}

export class MemoryBoard extends TurnsBoard<MemoryRoom, MemoryView> {
  protected readonly controller: MemoryController;

  constructor(
    room: MemoryRoom,
    context: BoardContext,
    private readonly device: CardDevice,
  ) {
    const replica = new CardReplica(room.cards, context);
    super(room, context, replica);
    this.controller = replica.controllerFor(this.table, device);
  }

  override dispose(): void {
    super.dispose();
    this.device.silence?.();
  }

  override summary(): RoomSummary {
    const { room, table, context } = this;
    const { status, view } = table.frame;
    if (status.kind !== 'over') return super.summary();
    const scores = room.seating.flatMap((member, seat) =>
      room.vacant.includes(member)
        ? []
        : `${joinNames([member], room, context.app.texts)}: ${view.won[seat]}`,
    );
    return { ...super.summary(), score: context.app.texts.room.list(scores) };
  }

  protected gameContent({ players, rematch, waiting }: TurnsParts): BoardContent<MemoryRoomScreen> {
    const { texts } = this.context.app;
    const { announcement, game } = this.controller.content(
      players.map(({ name, isYou }) => ({ name: isYou ? texts.shell.you : name, isYou })),
    );
    const { seating, vacant, isWaiting } = this.room;
    const isShown = ({ seat = 0 }: Figure): boolean =>
      isWaiting || !vacant.includes(at(seating, seat));
    const withAbsence = (figure: Figure): Figure => {
      const { isPresent, isYou, note } = at(players, figure.seat ?? 0);
      return note && !isPresent && !isYou ? { ...figure, note } : figure;
    };
    const holdUp = this.holdUp(waiting);
    return {
      subtitle: describeCards(this.room.cards, texts),
      announcement: holdUp?.statusLine ?? announcement,
      game: {
        ...game,
        kind: 'memory',
        figures: game.figures.filter(isShown).map(withAbsence),
        ...holdUp,
        result: game.result && {
          ...game.result,
          figures: game.result.figures.filter(isShown),
          remark: rematch.note,
          again: rematch.again,
          decline: rematch.decline,
        },
      },
    };
  }

  /** Says whom the game is waiting for, with the button that goes on without them. */
  private holdUp(waiting: string): Pick<MemoryRoomScreen, 'statusLine' | 'statusButton'> | null {
    const { room, table } = this;
    const { texts } = this.context.app;
    const { status } = table.frame;
    const without = awaitedGone(room);
    const offering = (label: string, isOffered: boolean): MemoryRoomScreen['statusButton'] =>
      isOffered && room.you !== null ? requestButton(label, { kind: 'playOn', without }) : null;
    if (waiting) {
      const players = room.seating.length - room.vacant.length - without.length;
      const statusButton = offering(texts.memoryRoom.startWith(players), players > 1);
      return { statusLine: waiting, statusButton };
    }
    if (status.kind === 'over' || !without.includes(at(room.seating, status.seat))) return null;
    return {
      statusLine: texts.room.hasLeft(joinNames(without, room, texts), without.length),
      statusButton: offering(texts.memoryRoom.playOn, true),
    };
  }
}
