import type { Button, NavigateIntent } from '../shell/page.ts';

export type Link = Button<NavigateIntent>;

export interface Suggestion extends Link {
  /** Says which game or lesson it is, in a few words. */
  readonly summary: string;
}

/** One game's part of the home page. */
export interface Section {
  readonly game: Link;
  readonly blurb: string;
  /** Leads to an unfinished game or to what is due, and takes the place of the blurb. */
  readonly suggestion?: Suggestion | null;
  readonly links: readonly Link[];
}

export interface HomeLinks {
  readonly sections: readonly Section[];
  /** What belongs to neither game alone. */
  readonly links: readonly Link[];
}
