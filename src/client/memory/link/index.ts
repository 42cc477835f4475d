// Only a front end with a share menu makes these links, so they have an index of their own.
import { type DeckName, pairsOf } from '../../../decks/deck-source.ts';
import type { Query } from '../../shell/query.ts';
import type { Route } from '../../shell/route.ts';
import type { SavedMemory } from '../saved.ts';

export const VERSION = '1';
export const UNTIL_TAPPED = 'tap';

/** A game with a built-in deck, as it stands. A card is named by its place in the deck. */
export function formatDeal({ options, record, elapsedMs }: SavedMemory, deck: DeckName): Query {
  const { preset, layout, ids, players, effect, revealMs, openingLook, timed } = options;
  const faces = pairsOf(deck)
    .flat()
    .map(({ face }) => face);
  return {
    deal: record.setup.cards.map(({ face }) => faces.indexOf(face)).join('.'),
    flips: record.log.slice(0, record.played).join('.'),
    preset,
    deck,
    columns: `${layout.columns}`,
    ids: `${ids.min}.${ids.max}`,
    players: players.join('.'),
    effect,
    reveal: `${revealMs ?? UNTIL_TAPPED}`,
    look: openingLook ? '1' : '0',
    ...(timed && { ms: `${elapsedMs}` }),
    // Last, so that a link that has been cut short lacks it.
    v: VERSION,
  };
}

/** Of the user's own deck, a friend wants the words rather than the position. */
export function routeToGame(saved: SavedMemory, routeToDeck: (id: string) => Route): Route {
  const { deck } = saved.options;
  return typeof deck === 'string'
    ? { page: 'memory', query: formatDeal(saved, deck) }
    : routeToDeck(deck.id);
}
