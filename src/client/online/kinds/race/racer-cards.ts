import type { MemoryView } from '../../../../games/memory/game.ts';
import type { CardBoard } from '../../../../rooms/card-board.ts';
import type { RaceRoom } from '../../../../rooms/kinds/race/kind.ts';
import type { MemoryController } from '../../../memory/controller.ts';
import type { CardsScreen } from '../../../memory/screen.ts';
import { button } from '../../../shell/button.ts';
import { formatTime } from '../../../shell/format-time.ts';
import type { AnyIntent } from '../../../shell/page.ts';
import { CardReplica } from '../../cards/card-replica.ts';
import type { CardDevice } from '../../cards/device.ts';
import type { BoardContext } from '../../kind.ts';
import { RemoteTable } from '../../remote-table.ts';

export interface RacerScreen extends CardsScreen<AnyIntent> {
  readonly kind: 'race';
  readonly shows: 'cards';
}

/** A racer's own cards, with their place in the field. */
export class RacerCards {
  readonly table: RemoteTable<CardBoard, MemoryView>;
  readonly controller: MemoryController;

  constructor(
    room: RaceRoom,
    private readonly context: BoardContext,
    device: CardDevice,
  ) {
    const replica = new CardReplica(room.cards, context);
    this.table = new RemoteTable([0], room, replica, context);
    this.controller = replica.controllerFor(this.table, device);
  }

  content(room: RaceRoom): { announcement: string; game: RacerScreen } {
    const { shell, memory, race } = this.context.app.texts;
    const { announcement, game } = this.controller.content([{ name: shell.you, isYou: true }]);
    const place = { label: race.place, value: `${room.place}/${room.racers}` };
    const ms = room.standings?.find(({ member }) => member === room.you)?.ms ?? 0;
    const result = game.result && {
      ...game.result,
      figures: [place, { label: memory.time, value: formatTime(ms) }, ...game.figures],
      again: button(race.standings, { type: 'showStandings' }, { look: 'primary' }),
    };
    const figures = [place, ...game.figures];
    return { announcement, game: { ...game, kind: 'race', shows: 'cards', figures, result } };
  }
}
