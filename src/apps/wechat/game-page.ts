import type { AnyPresenter } from '../../client/shell/autosave.ts';
import { type Answer, type Parameters, queryOf, replyIn, type Tap } from './events.ts';
import type { GameView, SheetName } from './game-view.ts';
import { COMMON_HANDLERS, type Drawable, type Views } from './page-view.ts';

type Handlers = WechatMiniprogram.Page.CustomOption & ThisType<Drawable>;

/** The life cycle and the handlers that both games' pages have. */
export function gamePage<Presenter extends AnyPresenter, View extends GameView<Presenter>>(
  views: Views<View>,
  createPresenter: () => Presenter,
  View: new (page: Drawable, presenter: Presenter) => View,
): Handlers {
  // It outlasts the page, so that a game survives a visit to the home page even with no storage.
  let presenter: Presenter | undefined;
  return {
    ...COMMON_HANDLERS,
    onLoad(parameters: Parameters) {
      presenter ??= createPresenter();
      presenter.arrive(queryOf(parameters));
      views.open(this, new View(this, presenter));
    },
    onShow: () => presenter?.setWatched(true),
    onHide: () => presenter?.setWatched(false),
    onUnload() {
      views.of(this).close();
    },
    onShareAppMessage() {
      return views.of(this).shareCard();
    },
    restart: () => presenter?.restart(),
    backToPrevious() {
      presenter?.backToPrevious();
      views.of(this).showSheet(null);
    },
    openSheet({ currentTarget }: Tap<{ sheet: SheetName }>) {
      views.of(this).showSheet(currentTarget.dataset.sheet);
    },
    closeSheet() {
      views.of(this).showSheet(null);
    },
    answer(event: Answer) {
      const { row, place } = event.currentTarget.dataset;
      views.of(this).answer(row, place, replyIn(event));
    },
    submit() {
      views.of(this).submit();
    },
  };
}
