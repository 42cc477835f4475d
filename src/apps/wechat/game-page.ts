import type { AnyPresenter } from '../../play/presenter.ts';
import { parseQuery, type Query } from '../../play/query.ts';
import type { GameView, SheetName } from './game-view.ts';
import { COMMON_HANDLERS, type Drawable, type Tap, type Views } from './page-view.ts';

type Parameters = Readonly<Record<string, string | undefined>>;

/** A chip names its own place; an input or a picker reports a value. */
type Answer = Tap<{ row: number; place: number; choice?: number }> & {
  readonly detail: { readonly value?: string };
};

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
    answer({ currentTarget, detail }: Answer) {
      const { row, place, choice } = currentTarget.dataset;
      views.of(this).answer(row, place, `${choice ?? detail.value ?? ''}`);
    },
    submit() {
      views.of(this).submit();
    },
  };
}

/** WeChat splits a path's query but leaves its escapes in. */
function queryOf(parameters: Parameters): Query {
  const pairs = Object.entries(parameters).map(([name, value]) => `${name}=${value ?? ''}`);
  return parseQuery(pairs.join('&'));
}
