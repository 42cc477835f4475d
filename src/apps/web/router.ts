import { type App, FailedPage, isGamePage, type Route } from '../../client/shell/index.ts';
import { routeOf } from './address.ts';
import { openView as openHome } from './home/page.tsx';
import { Frame } from './ui/frame.tsx';
import { type PageModule, type View, viewOf } from './view.tsx';

/** The pages that a first visit opens. The others are looked up in `pages.ts`. */
const FIRST_PAGES: Partial<Record<Route['page'], () => Promise<PageModule>>> = {
  home: async () => ({ openView: openHome }),
  memory: () => import('./memory/page.tsx'),
  gomoku: () => import('./gomoku/page.tsx'),
};

export function currentRoute(): Route {
  const route = routeOf(location.hash);
  const revisits: string | undefined = history.state?.revisits;
  return isGamePage(route) && !location.hash.includes('?') ? { ...route, revisits } : route;
}

/** Fetches a page's code and its words side by side. */
export async function loadPage(app: App, name: Route['page']): Promise<PageModule> {
  const [module] = await Promise.all([
    FIRST_PAGES[name]?.() ?? importPage(name),
    app.loadTexts(name),
  ]);
  return module;
}

async function importPage(name: Route['page']): Promise<PageModule> {
  // In the one file, these pages come after the script that runs first.
  if (ONE_FILE) await ONE_FILE.whenRead;
  const { PAGES } = await import('./pages.ts');
  const load = PAGES[`./${name}/page.tsx`];
  if (!load) throw new Error(`No folder draws the page "${name}".`);
  return load();
}

/** Follows the address. A page lasts as long as the tab, so a game survives even with no storage. */
export class Router {
  view: View | null = null;
  private readonly views = new Map<Route['page'], Promise<View>>();
  private hash = '';
  private unsubscribe: (() => void) | undefined;

  constructor(
    private readonly app: App,
    private readonly redraw: () => void,
  ) {
    addEventListener('popstate', () => this.followEntry());
  }

  async follow(): Promise<void> {
    const { hash } = location;
    const route = currentRoute();
    const view = await this.viewOf(route.page);
    if (location.hash !== hash) return;
    this.view?.page.leave();
    this.unsubscribe?.();
    this.view = view;
    this.unsubscribe = view.page.subscribe(this.redraw);
    view.page.enter(route);
    view.page.setVisible(!document.hidden);
    this.hash = location.hash;
  }

  /** A step through the history may keep the address, and so fire no `hashchange`. */
  private followEntry(): void {
    if (history.state?.isUnderSheet) {
      history.replaceState(null, '');
      // A sheet that was closed by hand has left its entry behind, and Back must not stop for that.
      if (!document.querySelector('.sheet')) history.back();
    } else if (history.state?.revisits && location.hash === this.hash) {
      void this.follow();
    }
  }

  private viewOf(name: Route['page']): Promise<View> {
    const { app, views } = this;
    const view = views.get(name) ?? loadPage(app, name).then((module) => module.openView(app));
    views.set(name, view);
    return view.catch(() => {
      views.delete(name);
      return viewOf(new FailedPage(app), Frame);
    });
  }
}
