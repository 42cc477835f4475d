import type { App } from '../../play/app.ts';
import { unknownPageNotice } from '../../play/notices.ts';
import { parseQuery } from '../../play/query.ts';
import * as home from './home/page.tsx';
import type { Page, PageModule } from './page.ts';

const MODULES = new Map<string, () => Promise<PageModule>>([
  ['', () => Promise.resolve(home)],
  ['memory', () => import('./memory/page.tsx')],
  ['gomoku', () => import('./gomoku/page.tsx')],
]);

/** Marks a history entry whose link has been acted on, so that a reload does not act on it again. */
const VISITED = 'visited';

function currentRoute(): { name: string; query: string } {
  const [, name = '', query = ''] = /^#?\/?([^?]*?)\/?(?:\?(.*))?$/s.exec(location.hash) ?? [];
  return { name: name.toLowerCase(), query };
}

/** Gives `undefined` if the page's code cannot be fetched. */
export function loadCurrentPage(): Promise<PageModule | undefined> {
  const load = MODULES.get(currentRoute().name);
  return load ? load().catch(() => undefined) : Promise.resolve(home);
}

export class Router {
  /** `null` while the current route's page cannot be loaded. */
  page: Page | null = null;
  private readonly pages = new Map<PageModule, Page>();

  constructor(
    private readonly app: App,
    private readonly redraw: () => void,
  ) {}

  async follow(): Promise<void> {
    const hash = location.hash;
    const module = await loadCurrentPage();
    if (location.hash !== hash) return;
    this.page?.presenter?.leave();
    const page = module ? this.pageOf(module) : null;
    if (page) this.enter(page);
    this.page = page;
    this.redraw();
  }

  private pageOf(module: PageModule): Page {
    const known = this.pages.get(module);
    if (known) return known;
    const page = module.createPage(this.app);
    page.presenter?.subscribe(this.redraw);
    this.pages.set(module, page);
    return page;
  }

  private enter({ presenter }: Page): void {
    const { name, query } = currentRoute();
    if (MODULES.has(name)) this.app.dismiss('unknownPage');
    else this.app.notify(unknownPageNotice());
    if (!presenter) return;
    presenter.setWatched(!document.hidden);
    if (query || history.state !== VISITED) presenter.arrive(parseQuery(query));
    history.replaceState(VISITED, '', `#/${name}`);
  }
}
