import type { MemoryPresenter } from '../../../../client/memory/autosave.ts';
import { MEMORY_HELP } from '../../../../client/memory/help.ts';
import { formatDeal } from '../../../../client/memory/link.ts';
import { MemoryOptionsForm } from '../../../../client/memory/options.ts';
import { MEMORY_TEXTS } from '../../../../client/memory/texts.ts';
import { cardData } from '../../card-view.ts';
import type { Tap } from '../../events.ts';
import { gamePage } from '../../game-page.ts';
import { GameView } from '../../game-view.ts';
import { app } from '../../host.ts';
import { library, memoryPresenter, sharePathOf } from '../../own-decks.ts';
import { type Drawable, Views } from '../../page-view.ts';

class MemoryView extends GameView<MemoryPresenter> {
  constructor(page: Drawable, presenter: MemoryPresenter) {
    super(page, presenter, MEMORY_HELP, MemoryOptionsForm);
  }

  protected override title(): string {
    return MEMORY_TEXTS[app.language].presets[this.presenter.round.options.preset];
  }

  protected sharePath(): string {
    const game = this.presenter.round.saved();
    const { deck } = game.options;
    if (typeof deck === 'string') return `/pages/memory/memory?${formatDeal(game, deck)}`;
    // Of the user's own deck, a friend wants the words rather than the position.
    const kept = library.find(deck.id);
    return (kept && sharePathOf(kept.deck)) ?? '/pages/decks/decks';
  }

  protected gameData(): object {
    const again = { label: MEMORY_TEXTS[app.language].playAgain, enabled: true };
    return { ...cardData(this.presenter.round.screen()), again };
  }
}

const views = new Views<MemoryView>();

Page({
  ...gamePage(views, memoryPresenter, MemoryView),
  tapCard({ currentTarget }: Tap<{ card: number }>) {
    views.of(this).presenter.round.tap(currentTarget.dataset.card);
  },
  turnBack() {
    views.of(this).presenter.round.turnBack();
  },
});
