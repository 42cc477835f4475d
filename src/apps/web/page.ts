import type { ComponentChild } from 'preact';
import type { App } from '../../play/app.ts';
import type { AnyPresenter } from '../../play/presenter.ts';

/** What a route shows. A page lasts as long as the tab, so a game survives even with no storage. */
export interface Page {
  readonly presenter?: AnyPresenter;
  title(): string;
  draw(): ComponentChild;
}

export interface PageModule {
  createPage(app: App): Page;
}
