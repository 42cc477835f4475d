import { MEMORY_HELP } from '../../../../play/memory/help.ts';
import { formatDeal } from '../../../../play/memory/link.ts';
import { MemoryOptionsForm } from '../../../../play/memory/options.ts';
import { MemoryPresenter } from '../../../../play/memory/presenter.ts';
import { MEMORY_TEXTS } from '../../../../play/memory/texts.ts';
import { gamePage } from '../../game-page.ts';
import { GameView } from '../../game-view.ts';
import { app } from '../../host.ts';
import { type Drawable, type Tap, Views } from '../../page-view.ts';

class MemoryView extends GameView<MemoryPresenter> {
  constructor(page: Drawable, presenter: MemoryPresenter) {
    super(page, presenter, MEMORY_HELP, MemoryOptionsForm);
  }

  protected title(): string {
    return MEMORY_TEXTS[app.language].presets[this.presenter.round.options.preset];
  }

  protected sharePath(): string {
    return `/pages/memory/memory?${formatDeal(this.presenter.round.saved())}`;
  }

  protected gameData(): object {
    const { cards, playAgain } = MEMORY_TEXTS[app.language];
    return { ...this.presenter.round.screen(), labels: { cards, playAgain } };
  }
}

const views = new Views<MemoryView>();

Page({
  ...gamePage(views, () => new MemoryPresenter(app), MemoryView),
  tapCard({ currentTarget }: Tap<{ card: number }>) {
    views.of(this).presenter.round.tap(currentTarget.dataset.card);
  },
  turnBack() {
    views.of(this).presenter.round.turnBack();
  },
});
