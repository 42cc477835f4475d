import { at } from '../../../../core/list.ts';
import type { MemoryView } from '../../../../games/memory/game.ts';
import type { MemoryRoom } from '../../../../rooms/kinds/memory/kind.ts';
import type { MemoryController } from '../../../memory/controller.ts';
import type { Figure } from '../../../memory/result.ts';
import type { CardsScreen } from '../../../memory/screen.ts';
import type { AnyIntent } from '../../../shell/page.ts';
import { CardReplica, describeCards } from '../../cards/card-replica.ts';
import type { CardDevice } from '../../cards/device.ts';
import type { BoardContent, BoardContext } from '../../kind.ts';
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

  protected gameContent({ players, rematch, waiting }: TurnsParts): BoardContent<MemoryRoomScreen> {
    const { texts } = this.context.app;
    const { announcement, game } = this.controller.content(
      players.map(({ name, isYou }) => ({ name: isYou ? texts.shell.you : name, isYou })),
    );
    const withAbsence = (figure: Figure, seat: number): Figure => {
      const { isPresent, isYou, note } = at(players, seat);
      return note && !isPresent && !isYou
        ? { ...figure, label: `${note} · ${figure.label}` }
        : figure;
    };
    return {
      subtitle: describeCards(this.room.cards, texts),
      announcement: waiting || announcement,
      game: {
        ...game,
        kind: 'memory',
        figures: game.figures.map(withAbsence),
        statusLine: waiting || game.statusLine,
        result: game.result && { ...game.result, remark: rematch.note, again: rematch.again },
      },
    };
  }
}
