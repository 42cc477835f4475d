import type { Stroke } from '../../../../play/gomoku/board-model.ts';
import { GOMOKU_HELP } from '../../../../play/gomoku/help.ts';
import { GomokuOptionsForm } from '../../../../play/gomoku/options.ts';
import { GomokuPresenter } from '../../../../play/gomoku/presenter.ts';
import type { GomokuAction, GomokuResult } from '../../../../play/gomoku/screen.ts';
import { GOMOKU_TEXTS } from '../../../../play/gomoku/texts.ts';
import { APP_TEXTS } from '../../../../play/texts.ts';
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

  protected title(): string {
    return APP_TEXTS[app.language].gomoku;
  }

  protected sharePath(): string {
    return `/pages/gomoku/gomoku?${this.presenter.round.link()}`;
  }

  protected gameData(): object {
    const { board, ...screen } = this.presenter.round.screen();
    const { board: boardLabel, share, anotherRound } = GOMOKU_TEXTS[app.language];
    return {
      ...screen,
      ...board,
      strokes: board.strokes.map(asBar),
      labels: { board: boardLabel, share, anotherRound },
    };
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

/** WXML has no SVG, so a stroke is a bar that is turned about its first end. */
function asBar({ kind, from, to }: Stroke): object {
  const [across, down] = [to.x - from.x, to.y - from.y];
  return { kind, ...from, length: Math.hypot(across, down), angle: Math.atan2(down, across) };
}

const views = new Views<GomokuView>();

Page({
  ...gamePage(views, () => new GomokuPresenter(app, thinker), GomokuView),
  tapPoint({ target }: Tap<{ point?: string }>) {
    const { point } = target.dataset;
    if (point) views.of(this).presenter.round.tap(point, 'touch');
  },
  stop() {
    views.of(this).presenter.round.stop();
  },
  act({ currentTarget }: Tap<{ action: GomokuAction; enabled: boolean }>) {
    const { action, enabled } = currentTarget.dataset;
    if (enabled) views.of(this).presenter.round[action]();
  },
});
