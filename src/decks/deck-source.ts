import { range } from '../core/list.ts';
import { type Card, type Pair, twins } from '../games/memory/cards.ts';
import type { DeckPart } from './deck-part.ts';
import { PICTURES, type PictureSet } from './pictures.ts';

export const DECK_NAMES = ['fruit', 'animals', 'flags', 'letters', 'numbers', 'words'] as const;
export type DeckName = (typeof DECK_NAMES)[number];

export const DEFAULT_DECK: DeckName = 'fruit';

/** A built-in deck by its name, or a part of the user's own. */
export type DeckSource = DeckName | DeckPart;

interface BuiltInDeck {
  /** Without pictures, a card shows its face's id. */
  readonly pictures: PictureSet | null;
  readonly pairs: readonly Pair[];
}

function pictureAndWord(id: string): Pair {
  return [
    { face: id, pair: id, side: 'a' },
    { face: `word:${id}`, pair: id, side: 'b' },
  ];
}

function pictureDeck(pictures: PictureSet, pairOf: (id: string) => Pair = twins): BuiltInDeck {
  return { pictures, pairs: PICTURES[pictures].map((id) => pairOf(id)) };
}

export const BUILT_IN_DECKS: Readonly<Record<DeckName, BuiltInDeck>> = {
  fruit: pictureDeck('fruit'),
  animals: pictureDeck('animals'),
  flags: pictureDeck('flags'),
  letters: { pictures: null, pairs: Array.from('ABCDEFGHIJKLMNOPQRSTUVWXYZ', twins) },
  numbers: { pictures: null, pairs: range(20).map((n) => twins(`${n + 1}`)) },
  words: pictureDeck('animals', pictureAndWord),
};

/** The cards to deal from. In a user's deck, a card's face is its place among the deck's faces. */
export function pairsOf(deck: DeckSource): readonly Pair[] {
  if (typeof deck === 'string') return BUILT_IN_DECKS[deck].pairs;
  return deck.pairs.map(({ a, b, group }) => {
    const card = (place: number, side: 'a' | 'b'): Card => ({
      face: `${place}`,
      pair: `${group}`,
      ...(a !== b && { side }),
    });
    return [card(a, 'a'), card(b, 'b')];
  });
}

export function deckSize(deck: DeckSource): number {
  return pairsOf(deck).length;
}

/** Whether a saved game's cards can be drawn from its deck. */
export function holdsAll(deck: DeckSource, cards: readonly Card[]): boolean {
  const known = pairsOf(deck).flat();
  const isDrawable =
    typeof deck === 'string' || deck.pairs.every(({ a, b }) => Math.max(a, b) < deck.faces.length);
  return (
    isDrawable &&
    cards.every((card) => known.some(({ face, pair }) => face === card.face && pair === card.pair))
  );
}
