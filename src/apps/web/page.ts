import type { ComponentChild } from 'preact';
import type { App } from '../../play/app.ts';
import type { Query } from '../../play/query.ts';

/** What the router needs of a game's presenter. */
interface Visited {
  subscribe(listener: () => void): void;
  arrive(query: Query): void;
  leave(): void;
  setWatched(watched: boolean): void;
  followOtherTab(): void;
}

/** What a route shows. A page lasts as long as the tab, so a game survives even with no storage. */
export interface Page {
  readonly presenter?: Visited;
  title(): string;
  draw(): ComponentChild;
}

export interface PageModule {
  createPage(app: App): Page;
}
