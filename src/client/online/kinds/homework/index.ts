import type { HomeworkRoom } from '../../../../rooms/kinds/homework/kind.ts';
import type { Voice } from '../../../decks/kept/voices.ts';
import type { CardDevice } from '../../cards/device.ts';
import type { ClientKind } from '../../kind.ts';
import type { FileDevice } from '../race/results.ts';
import { homeworkForm } from './form.ts';
import { PupilBoard } from './pupil-board.ts';
import { TeacherBoard } from './teacher-board.ts';

export type { PupilScreen } from './pupil-board.ts';
export type { TeacherScreen } from './teacher-board.ts';

export function homeworkKind(device: CardDevice & Voice & FileDevice): ClientKind<HomeworkRoom> {
  return {
    textFiles: ['memory', 'decks', 'practice', 'homework'],
    hasHost: true,
    hasPrivateLink: true,
    describe: ({ homework }) => homework,
    openForm: (context) => homeworkForm(context, device),
    openBoard: (room, context) =>
      room.table ? new TeacherBoard(room, context, device) : new PupilBoard(room, context, device),
  };
}
