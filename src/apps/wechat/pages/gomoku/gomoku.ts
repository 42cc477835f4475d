import type { GomokuResult } from '../../../../client/board/board-screen.ts';
import { GOMOKU_HELP } from '../../../../client/gomoku/help.ts';
import { GomokuOptionsForm } from '../../../../client/gomoku/options.ts';
import { GomokuPresenter } from '../../../../client/gomoku/page.ts';
import type { GomokuAction } from '../../../../client/gomoku/screen.ts';
import { GOMOKU_TEXTS } from '../../../../client/gomoku/texts.ts';
import { APP_TEXTS } from '../../../../client/shell/texts.ts';
import { boardData, boardHandlers } from '../../board-view.ts';
import type { Tap } from '../../events.ts';
import { gamePage } from '../../game-page.ts';
import { GameView } from '../../game-view.ts';
import { app } from '../../host.ts';
import { type Drawable, Views } from '../../page-view.ts';
import { WECHAT_TEXTS } from '../../texts.ts';
import { thinker } from '../../thinker.ts';

class GomokuView extends GameView<GomokuPresenter> {
  /** A game that arrives finished, in a share card, is left in plain sight. */
  private wasOver = this.presenter.round.progress === 'over';

  constructor(page: Drawable, presenter: GomokuPresenter) {
    super(page, presenter, GOMOKU_HELP, GomokuOptionsForm);
  }

  override draw(): void {
    super.draw();
    const { round } = this.presenter;
    const isOver = round.progress === 'over';
    const result = isOver && !this.wasOver && round.screen().result;
    this.wasOver = isOver;
    if (result) this.announce(result);
  }

  protected override title(): string {
    return APP_TEXTS[app.language].gomoku;
  }

  protected sharePath(): string {
    return `/pages/gomoku/gomoku?${this.presenter.round.link()}`;
  }

  protected gameData(): object {
    const { round } = this.presenter;
    const { share, review, anotherRound } = GOMOKU_TEXTS[app.language];
    const reviewPath = round.progress === 'over' ? `/pages/study/study?${round.reviewLink()}` : '';
    const again = { label: anotherRound, enabled: true };
    return { ...boardData(round.screen()), reviewPath, again, labels: { share, review } };
  }

  private announce({ title, detail }: GomokuResult): void {
    wx.showModal({
      title,
      content: detail,
      ...WECHAT_TEXTS[app.language].resultButtons,
      success: ({ confirm }) => confirm && this.presenter.restart(),
    });
  }
}

const views = new Views<GomokuView>();

Page({
  ...gamePage(views, () => new GomokuPresenter(app, thinker), GomokuView),
  ...boardHandlers<GomokuAction>((page) => views.of(page).presenter.round),
  stop() {
    views.of(this).presenter.round.stop();
  },
  answerOpening({ currentTarget }: Tap<{ move: string }>) {
    views.of(this).presenter.round.answer(currentTarget.dataset.move);
  },
});
