import { GOMOKU_TEXTS } from '../../../../client/gomoku/texts.ts';
import type { PuzzleAction } from '../../../../client/puzzles/controller.ts';
import { PuzzleOptionsForm, PuzzlePresenter } from '../../../../client/puzzles/page.ts';
import { PUZZLE_HELP, PUZZLE_TEXTS } from '../../../../client/puzzles/texts.ts';
import { boardData, boardHandlers } from '../../board-view.ts';
import { gamePage } from '../../game-page.ts';
import { GameView } from '../../game-view.ts';
import { app } from '../../host.ts';
import { type Drawable, Views } from '../../page-view.ts';
import { thinker } from '../../thinker.ts';

class PuzzleView extends GameView<PuzzlePresenter> {
  constructor(page: Drawable, presenter: PuzzlePresenter) {
    super(page, presenter, PUZZLE_HELP, PuzzleOptionsForm);
  }

  protected override title(): string {
    return GOMOKU_TEXTS[app.language].puzzles;
  }

  protected sharePath(): string {
    return `/pages/puzzles/puzzles?id=${this.presenter.round.puzzle.id}`;
  }

  protected gameData(): object {
    const { round } = this.presenter;
    const { tryAgain, nextPuzzle } = PUZZLE_TEXTS[app.language];
    return {
      ...boardData(round.screen()),
      restartLabel: tryAgain,
      onward: round.progress === 'over' ? nextPuzzle : '',
    };
  }
}

const views = new Views<PuzzleView>();

Page({
  ...gamePage(views, () => new PuzzlePresenter(app, thinker), PuzzleView),
  ...boardHandlers<PuzzleAction>((page) => views.of(page).presenter.round),
});
