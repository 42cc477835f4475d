import { createGomokuPage } from '../../../../client/gomoku/index.ts';
import { engine } from '../../../wx/engine.ts';
import { boardData } from '../../board-data.ts';
import { definePage, once } from '../../define-page.ts';
import { app } from '../../host.ts';

const open = once(() => createGomokuPage(app, engine));

definePage({
  folder: 'gomoku',
  open,
  data: (screen) => ({ ...screen, game: boardData(screen.game) }),
  onDraw({ game: { result, dialogButtons } }, before, send) {
    // A game that arrives finished, in a share card, is left in plain sight.
    if (!result || !before || before.game.result) return;
    wx.showModal({
      title: result.title,
      content: result.detail,
      ...dialogButtons,
      success: ({ confirm }) => confirm && result.again && send(result.again.intent),
    });
  },
});
