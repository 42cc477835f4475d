import { createGomokuPage } from '../../../../client/gomoku/index.ts';
import { engine } from '../../../wx/engine.ts';
import { boardData } from '../../board-data.ts';
import { definePage, once } from '../../define-page.ts';
import { app } from '../../host.ts';

const open = once(async () => {
  await app.loadTexts('wechat');
  return createGomokuPage(app, engine);
});

definePage({
  folder: 'gomoku',
  open,
  data: (screen) => ({ ...screen, game: boardData(screen.game) }),
  onDraw({ game: { result, shortOffer } }, before, send) {
    // A game that arrives finished, in a share card, is left in plain sight.
    if (!result || !before || before.game.result) return;
    const { confirmText, cancelText } = app.texts.wechat.resultButtons;
    wx.showModal({
      title: result.title,
      content: result.detail,
      confirmText: shortOffer ?? confirmText,
      cancelText,
      success: ({ confirm }) => confirm && result.again && send(result.again.intent),
    });
  },
});
