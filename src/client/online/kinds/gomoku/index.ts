import type { GomokuRoom } from '../../../../rooms/kinds/gomoku/kind.ts';
import type { ClientKind } from '../../kind.ts';
import { GomokuBoard } from './board.ts';
import { gomokuForm } from './form.ts';

export type { GomokuRoomScreen } from './board.ts';

export const gomokuKind: ClientKind<GomokuRoom> = {
  textFiles: ['gomoku', 'gomokuRoom'],
  describe: (texts) => texts.gomokuRoom,
  async openForm(context) {
    await context.app.loadTexts('gomokuOptions');
    return gomokuForm(context);
  },
  openBoard: (room, context) => new GomokuBoard(room, context),
};
