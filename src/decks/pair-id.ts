// A pair's id follows from its words, so the same pair has the same id in every deck, file and link.
// The id is written into the pair only when an edit would change it.
import { type DeckPair, isBlank, type Side } from '../formats/decks/deck.ts';
import { pairKey } from './round.ts';
import { lookOf } from './sides.ts';

export function idOf(pair: DeckPair): string {
  return pair.id ?? idByWords(pair);
}

/** Gives `after` the id that `before` had. */
export function edited(before: DeckPair, { id: _, ...after }: DeckPair): DeckPair {
  const id = idOf(before);
  return id === idByWords(after) ? after : { ...after, id };
}

function idByWords({ a, b }: DeckPair): string {
  // A picture or a sound that is added to a text does not make another pair of it.
  const keyOf = (side: Side, other: Side): string => {
    const isTwin = isBlank(side) || (!side.text && side.name && side.name === other.text);
    const { text, ...media } = isTwin ? other : side;
    return lookOf(text?.trim() ? { text } : media);
  };
  return pairKey([keyOf(a, b), keyOf(b, a)]);
}
