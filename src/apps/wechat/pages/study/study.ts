import { GOMOKU_TEXTS } from '../../../../client/gomoku/texts.ts';
import type { StudyRound } from '../../../../client/study/controller.ts';
import { StudyOptionsForm } from '../../../../client/study/options.ts';
import { StudyPresenter } from '../../../../client/study/page.ts';
import { queryOf, type StudyAction } from '../../../../client/study/screen.ts';
import { STUDY_HELP, STUDY_TEXTS } from '../../../../client/study/texts.ts';
import { boardData, boardHandlers } from '../../board-view.ts';
import type { Tap } from '../../events.ts';
import { gamePage } from '../../game-page.ts';
import { GameView } from '../../game-view.ts';
import { app } from '../../host.ts';
import { type Drawable, Views } from '../../page-view.ts';
import { thinker } from '../../thinker.ts';

class StudyView extends GameView<StudyPresenter> {
  constructor(page: Drawable, presenter: StudyPresenter) {
    super(page, presenter, STUDY_HELP, StudyOptionsForm);
  }

  protected override title(): string {
    return GOMOKU_TEXTS[app.language].study;
  }

  protected sharePath(): string {
    return `/pages/study/study?${queryOf(this.presenter.round.cursor.position) ?? ''}`;
  }

  protected gameData(): object {
    const screen = this.presenter.round.screen();
    const { emptyBoard, review, reviewing, cancel, chart, show, retry } = STUDY_TEXTS[app.language];
    return {
      ...boardData(screen),
      pressed: screen.isLive ? 'analyse' : '',
      // The strip scrolls to this move, so that the current one is near its middle.
      firstInSight: Math.max(0, screen.line.findIndex(({ isCurrent }) => isCurrent) - 2),
      restartLabel: emptyBoard,
      labels: { review, reviewing, cancel, chart, show, retry },
    };
  }
}

const views = new Views<StudyView>();
const roundOf = (page: Drawable): StudyRound => views.of(page).presenter.round;

Page({
  ...gamePage(views, () => new StudyPresenter(app, thinker), StudyView),
  ...boardHandlers<StudyAction | 'review' | 'cancelReview'>(roundOf),
  goToMove({ currentTarget }: Tap<{ place: number }>) {
    roundOf(this).goTo(roundOf(this).cursor.line[currentTarget.dataset.place]);
  },
  goToVariation({ currentTarget }: Tap<{ place: number }>) {
    roundOf(this).goTo(roundOf(this).cursor.node.children[currentTarget.dataset.place]);
  },
  showMove({ currentTarget }: Tap<{ number: number }>) {
    roundOf(this).showMove(currentTarget.dataset.number);
  },
  showLine({ currentTarget: { dataset } }: Tap<{ number: number; line: string[] }>) {
    roundOf(this).showLine(dataset.number, dataset.line);
  },
  playLine({ currentTarget }: Tap<{ line: string[] }>) {
    roundOf(this).play(currentTarget.dataset.line);
  },
});
