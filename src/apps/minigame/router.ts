import type { AnyIntent, App, Route } from '../../client/shell/index.ts';
import { cached } from '../../core/cached.ts';
import { isOneOf } from '../../core/list.ts';
import { type OpenPage, PAGE_NAMES, PAGES, type PageName, type View } from './pages.ts';

/** Keeps one page open, and tells it when it comes and goes. */
export class Router {
  private readonly pages = new Map<PageName, Promise<OpenPage>>();
  private current: OpenPage | undefined;
  private latestView: View | undefined;
  private latestRoute: Route | undefined;
  private isVisible = true;
  private unsubscribe: (() => void) | undefined;

  constructor(
    private readonly app: App,
    private readonly onChange: () => void,
  ) {}

  /** It is `undefined` until the first page has opened. An animation's frames all share one. */
  get view(): View | undefined {
    this.latestView ??= this.current?.view();
    return this.latestView;
  }

  async open(route: Route): Promise<void> {
    const name = route.page;
    if (!isOneOf(PAGE_NAMES, name)) return this.open({ page: 'home', isUnknown: true });
    this.latestRoute = route;
    const next = await cached(this.pages, name, () => PAGES[name](this.app));
    if (route !== this.latestRoute) return;
    this.unsubscribe?.();
    this.current?.page.leave();
    this.current = next;
    next.page.enter(route);
    next.page.setVisible(this.isVisible);
    this.unsubscribe = next.page.subscribe(this.refresh);
    this.refresh();
  }

  send(intent: AnyIntent): void {
    this.current?.page.send(intent);
  }

  setVisible(visible: boolean): void {
    this.isVisible = visible;
    this.current?.page.setVisible(visible);
  }

  readonly refresh = (): void => {
    this.latestView = undefined;
    this.onChange();
  };
}
