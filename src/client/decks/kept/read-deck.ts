import type { Deck } from '../../../formats/decks/deck.ts';
import { clip, MAX_TITLE_LENGTH } from '../../../formats/decks/limits.ts';
import { parseDeck } from '../../../formats/decks/schema.ts';
import type { Item } from '../../shell/item.ts';

/** Checking a long deck is slow, so each is checked once. */
const checked = new WeakMap<object, Deck | undefined>();
const renamed = new WeakMap<Item, Deck>();

/** Says that a deck which is about to be saved needs no check. */
export function trustDeck(deck: Deck): void {
  checked.set(deck, deck);
}

/** Gives the deck that an item holds. A name that it was given in the library is its title. */
export function readDeck(item: Item): Deck | undefined {
  const { kind, data, name } = item;
  if (kind !== 'deck' || typeof data !== 'object' || data === null) return undefined;
  if (!checked.has(data)) checked.set(data, parseDeck(data));
  const deck = checked.get(data);
  if (!deck || !name) return deck;
  if (!renamed.has(item)) renamed.set(item, { ...deck, title: clip(name, MAX_TITLE_LENGTH) });
  return renamed.get(item);
}
