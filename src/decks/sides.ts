import {
  type Deck,
  type DeckPair,
  isBlank,
  otherSide,
  type Side,
  type SideName,
  type SideStyle,
} from '../formats/decks/deck.ts';
import type { OwnFace } from './deck-part.ts';

/** Gives equal text for sides that a player cannot tell apart. Files are named after their content. */
export function lookOf({ text = '', picture = '', sound = '' }: Side): string {
  return JSON.stringify([text.trim().replace(/\s+/g, ' ').normalize(), picture, sound]);
}

/** A deck as it is played and shared: a lone side gets a twin, and blank pairs are left out. */
export function completed(deck: Deck): Deck {
  const pairs = deck.pairs
    .map((pair): DeckPair => {
      const { a, b } = pair;
      return { ...pair, a: isBlank(a) ? b : a, b: isBlank(b) ? a : b };
    })
    .filter(({ a }) => !isBlank(a));
  return { ...deck, pairs };
}

export function faceOf(side: Side, { language }: SideStyle): OwnFace {
  return { ...side, ...(language && { language }) };
}

/** The side that practice asks for. Unless the deck says, it is the one with fewer pictures. */
export function askedSide({ asks, pairs }: Deck): SideName {
  const pictures = (side: SideName): number => pairs.filter((pair) => pair[side].picture).length;
  return asks ?? (pictures('a') > pictures('b') ? 'b' : 'a');
}

export function swapped(pair: DeckPair): DeckPair {
  return { ...pair, a: pair.b, b: pair.a };
}

export function swappedDeck(deck: Deck): Deck {
  const { pairs, styles, asks } = deck;
  return {
    ...deck,
    pairs: pairs.map(swapped),
    styles: { a: styles.b, b: styles.a },
    ...(asks && { asks: otherSide(asks) }),
  };
}

export function withFilesRenamed(deck: Deck, rename: (name: string) => string): Deck {
  const renamed = (side: Side): Side => ({
    ...side,
    ...(side.picture && { picture: rename(side.picture) }),
    ...(side.sound && { sound: rename(side.sound) }),
  });
  const pairs = deck.pairs.map((pair) => ({ ...pair, a: renamed(pair.a), b: renamed(pair.b) }));
  return { ...deck, pairs };
}
