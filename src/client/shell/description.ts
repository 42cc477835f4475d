import type { Route } from './route.ts';

/** What the library says of an item. It is made for every item, and so must not replay a game. */
export interface Description {
  /** It stands until the owner gives the item a name. */
  readonly title: string;
  /** Such as the players, the rule and the number of moves. Empty ones are left out. */
  readonly details: readonly string[];
  /** The same words in the order to show them, where finding that order is slow. */
  orderedDetails?(): readonly string[];
  /** Opens the item where it was left. */
  readonly route: Route;
  /**
   * The result, or how far the game has come. It is asked only of the items on screen, so it may
   * replay the game. It gives `undefined` if the game does not replay.
   */
  outcome?(): string | undefined;
}
