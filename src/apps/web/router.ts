import type { App } from '../../client/shell/app.ts';
import { unknownPageNotice } from '../../client/shell/notices.ts';
import { parseQuery } from '../../client/shell/query.ts';
import { home } from './home/page.tsx';
import type { Page, PageModule } from './page.ts';

const MODULES = new Map<string, () => Promise<PageModule>>([
  ['', () => Promise.resolve(home)],
  ['memory', () => import('./memory/page.tsx')],
  ['gomoku', () => import('./gomoku/page.tsx')],
  ['study', () => import('./study/page.tsx')],
  ['puzzles', () => import('./study/puzzles-page.tsx')],
  ['decks', () => import('./decks/page.tsx')],
  ['online', () => import('./online/page.tsx')],
]);

/** Marks a history entry whose link has been acted on, so that a reload does not act on it again. */
const VISITED = 'visited';

function currentRoute(): { name: string; query: string } {
  const [, name = '', query = ''] = /^#?\/?([^?]*?)\/?(?:\?(.*))?$/s.exec(location.hash) ?? [];
  const isOnline = /^#\/?(room\b|gomoku\b.*[?&]online=)/i.test(location.hash);
  return { name: isOnline ? 'online' : name.toLowerCase(), query };
}

/** Gives `undefined` if the page's code cannot be fetched. */
export function loadCurrentPage(): Promise<PageModule | undefined> {
  const load = MODULES.get(currentRoute().name);
  return load ? load().catch(() => undefined) : Promise.resolve(home);
}

export class Router {
  /** `null` while the current route's page cannot be loaded. */
  page: Page | null = null;
  private readonly pages = new Map<PageModule, Promise<Page>>();

  constructor(
    private readonly app: App,
    private readonly redraw: () => void,
  ) {}

  async follow(): Promise<void> {
    const hash = location.hash;
    const module = await loadCurrentPage();
    const page = module ? await this.pageOf(module) : null;
    if (location.hash !== hash) return;
    (this.page?.presenter ?? this.page)?.leave?.();
    if (page) this.enter(page);
    this.page = page;
    this.redraw();
  }

  private pageOf(module: PageModule): Promise<Page> {
    const page = this.pages.get(module) ?? this.create(module);
    this.pages.set(module, page);
    return page;
  }

  private async create(module: PageModule): Promise<Page> {
    const page = await module.createPage(this.app, this.redraw);
    page.presenter?.subscribe(this.redraw);
    return page;
  }

  private enter(page: Page): void {
    const { presenter } = page;
    const { name, query } = currentRoute();
    if (MODULES.has(name)) this.app.dismiss('unknownPage');
    else this.app.notify(unknownPageNotice());
    page.arrive?.(parseQuery(query));
    if (!presenter) return;
    presenter.setWatched(!document.hidden);
    if (query || history.state !== VISITED) presenter.arrive(parseQuery(query));
    history.replaceState(VISITED, '', `#/${name}`);
  }
}
