import * as v from 'valibot';
import { range } from '../../../../core/list.ts';
import { MAX_SEATS } from '../../../../games/memory/rules.ts';
import type { MemoryRoom } from '../../../../rooms/kinds/memory/kind.ts';
import { type Control, choice } from '../../../shell/form.ts';
import type { CardDevice } from '../../cards/device.ts';
import { cardForm } from '../../cards/form.ts';
import type { ClientKind, FormContext, KindForm } from '../../kind.ts';
import { Remembered } from '../../remembered.ts';
import { MemoryBoard } from './board.ts';

export type { MemoryRoomScreen } from './board.ts';

const SEAT_COUNTS = range(MAX_SEATS + 1).slice(2);

export function memoryKind(device: CardDevice): ClientKind<MemoryRoom> {
  return {
    textFiles: ['memory', 'memoryRoom'],
    describe: (texts) => texts.memoryRoom,
    openForm: (context) => memoryForm(context, device),
    openBoard: (room, context) => new MemoryBoard(room, context, device),
  };
}

async function memoryForm(context: FormContext, device: CardDevice): Promise<KindForm> {
  const kept = new Remembered(context, 'memory', { seats: v.picklist(SEAT_COUNTS) });
  const seats = (): number => kept.answers.seats ?? 2;
  const form = await cardForm(context, device, (cards) => ({
    game: 'memory',
    seats: seats(),
    ...cards,
  }));
  const players = (): Control =>
    choice('chips', {
      label: context.app.texts.memoryOptions.players,
      values: SEAT_COUNTS,
      value: seats(),
      nameOf: String,
      choose: (seats) => kept.change({ seats }),
    });
  return { ...form, rows: (onlyWatches) => [[players()], ...form.rows(onlyWatches)] };
}
