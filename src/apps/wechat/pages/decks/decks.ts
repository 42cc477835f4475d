import { Desk } from '../../../../client/decks/desk.ts';
import { DECK_TEXTS } from '../../../../client/decks/texts.ts';
import { type Answer, type Parameters, queryOf, replyIn, type Tap } from '../../events.ts';
import { app } from '../../host.ts';
import { dealer, library, libraryOpened, memoryPresenter, sharePathOf } from '../../own-decks.ts';
import { COMMON_HANDLERS, type Drawable, PageView, Views } from '../../page-view.ts';

class WechatDesk extends Desk {
  protected showGame(inPlaceOfLink: boolean): void {
    const page = { url: '/pages/memory/memory' };
    void (inPlaceOfLink ? wx.redirectTo(page) : wx.navigateTo(page));
  }
}

class DecksView extends PageView {
  readonly desk = new WechatDesk({ library, dealer, presenter: memoryPresenter() }, () =>
    this.draw(),
  );
  /** The text is never sent back, which would move the caret. A new field takes its place. */
  private fieldNumber = 0;

  constructor(page: Drawable) {
    super(page);
    this.subscriptions.push(library.subscribe(() => this.draw()));
  }

  async keep(thenPlay: boolean): Promise<void> {
    this.fieldNumber++;
    const kept = await this.desk.keep(({ deck }) => deck);
    if (kept && thenPlay) this.desk.play(kept);
  }

  protected override title(): string {
    return DECK_TEXTS[app.language].title;
  }

  protected data(): object {
    const { desk } = this;
    const texts = DECK_TEXTS[app.language];
    const { paste, example, privacy, play, keep, share, remove, undo } = texts;
    return {
      words: { paste, example, privacy, play, keep, share, remove, undo },
      fieldNumbers: [this.fieldNumber],
      reading: desk.preview.screen(app.language),
      fields: desk.preview.controls(app.language).map(({ field }) => field),
      removed: library.removed ? texts.removed(desk.describe(library.removed).title) : '',
      decks: library.decks.map((kept) => ({
        id: kept.id,
        ...desk.describe(kept),
        fitsCard: sharePathOf(kept.deck) !== null,
      })),
    };
  }
}

const views = new Views<DecksView>();

Page({
  ...COMMON_HANDLERS,
  async onLoad(parameters: Parameters) {
    views.open(this, new DecksView(this));
    await libraryOpened;
    views.of(this).desk.arrive(queryOf(parameters));
  },
  onUnload() {
    views.of(this).close();
  },
  onShareAppMessage({ target }) {
    const kept = library.find(target?.dataset.id);
    const path = kept && sharePathOf(kept.deck);
    if (!kept || !path)
      return { title: DECK_TEXTS[app.language].title, path: '/pages/decks/decks' };
    const { title, summary } = views.of(this).desk.describe(kept);
    return { title: kept.deck.title ? title : summary, path };
  },
  paste({ detail }: WechatMiniprogram.TextareaInput) {
    views.of(this).desk.paste(detail.value);
  },
  answer(event: Answer) {
    const controls = views.of(this).desk.preview.controls(app.language);
    controls[event.currentTarget.dataset.place]?.answer(replyIn(event));
  },
  keep({ currentTarget }: Tap<{ play?: boolean }>) {
    void views.of(this).keep(currentTarget.dataset.play === true);
  },
  play({ currentTarget }: Tap<{ id: string }>) {
    const kept = library.find(currentTarget.dataset.id);
    if (kept) views.of(this).desk.play(kept);
  },
  refuseToShare() {
    views.of(this).desk.complain((language) => DECK_TEXTS[language].tooLongToShare);
  },
  remove: ({ currentTarget }: Tap<{ id: string }>) => library.remove(currentTarget.dataset.id),
  restore: () => library.restore(),
});
