import type { ComponentChild } from 'preact';
import type { App } from '../../client/shell/app.ts';
import type { AnyPresenter } from '../../client/shell/autosave.ts';
import type { Query } from '../../client/shell/query.ts';

/** What a route shows. A page lasts as long as the tab, so a game survives even with no storage. */
export interface Page {
  readonly presenter?: AnyPresenter;
  /** For a page that is no game. Its query stays in the address. */
  arrive?(query: Query): void;
  leave?(): void;
  title(): string;
  draw(): ComponentChild;
}

export interface PageModule {
  createPage(app: App, redraw: () => void): Page | Promise<Page>;
}
