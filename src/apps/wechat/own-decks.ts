import { type KeptDecks, openKeptDecks } from '../../client/decks/kept/index.ts';
import type { MemoryDevice } from '../../client/memory/index.ts';
import { routeToGame } from '../../client/memory/link/index.ts';
import type { Route } from '../../client/shell/index.ts';
import type { Deck } from '../../formats/decks/deck.ts';
import { formatDeckLink } from '../../formats/decks/link.ts';
import { pathOf } from './address.ts';
import { once } from './define-page.ts';
import { app } from './host.ts';

/** WeChat states no limit, so this keeps to the length that any link can have. */
const MAX_PATH_LENGTH = 2000;

let keptDecks: KeptDecks | undefined;

export const openOwnDecks = once(async () => {
  keptDecks = await openKeptDecks(app);
  return keptDecks;
});

/** Every screen has a share card, and packing a deck for one is slow. */
const routes = new WeakMap<Deck, Route>();

/** Leads to a game with the deck, or to the decks page if the deck is too long for a card. */
function routeToDeck(id: string): Route {
  const deck = keptDecks?.find(id)?.deck;
  if (!deck) return { page: 'decks' };
  const route = routes.get(deck) ?? { page: 'decks', play: formatDeckLink(deck) };
  routes.set(deck, route);
  return pathOf(route).length <= MAX_PATH_LENGTH ? route : { page: 'decks' };
}

export const memoryDevice: MemoryDevice = {
  openDealer: async () => (await openOwnDecks()).dealer,
  say: () => undefined,
  routeToGame: (saved) => routeToGame(saved, routeToDeck),
  routeToDeck,
};
