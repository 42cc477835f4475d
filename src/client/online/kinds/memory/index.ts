import { range } from '../../../../core/list.ts';
import { MAX_SEATS } from '../../../../games/memory/rules.ts';
import type { MemoryRoom } from '../../../../rooms/kinds/memory/kind.ts';
import { type Control, choice } from '../../../shell/form.ts';
import type { CardDevice } from '../../cards/device.ts';
import { cardForm } from '../../cards/form.ts';
import type { ClientKind, FormContext, KindForm } from '../../kind.ts';
import { MemoryBoard } from './board.ts';

export type { MemoryRoomScreen } from './board.ts';

export function memoryKind(device: CardDevice): ClientKind<MemoryRoom> {
  return {
    textFiles: ['memory', 'memoryRoom'],
    describe: (texts) => texts.memoryRoom,
    openForm: (context) => memoryForm(context, device),
    openBoard: (room, context) => new MemoryBoard(room, context, device),
  };
}

async function memoryForm(context: FormContext, device: CardDevice): Promise<KindForm> {
  let seats = 2;
  const form = await cardForm(context, device, (cards) => ({ game: 'memory', seats, ...cards }));
  const players = (): Control =>
    choice('chips', {
      label: context.app.texts.memoryOptions.players,
      values: range(MAX_SEATS + 1).slice(2),
      value: seats,
      nameOf: String,
      choose: (count) => {
        seats = count;
      },
    });
  return { ...form, rows: () => [[players()], ...form.rows()] };
}
