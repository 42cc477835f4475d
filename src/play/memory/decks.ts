import { range } from '../../core/list.ts';
import { type Card, type Pair, twins } from '../../games/memory/cards.ts';
import type { Language, Localized } from '../language.ts';
import { PICTURES, type PictureSet } from './pictures.ts';

export const DECK_NAMES = ['fruit', 'animals', 'flags', 'letters', 'numbers', 'words'] as const;
export type DeckName = (typeof DECK_NAMES)[number];

export const DEFAULT_DECK: DeckName = 'fruit';

/** What one card shows: a picture from its deck's set, or else its name as text. */
export interface Face {
  readonly id: string;
  readonly name: string;
  readonly picture: string | null;
  /** How many letters wide the name is, for making it fit. */
  readonly width: number;
}

interface Deck {
  readonly pictures: PictureSet | null;
  readonly names: ReadonlyMap<string, Localized<string>>;
  /** Whether a picture is matched with its name rather than with its twin. */
  readonly againstWords?: true;
}

function pictureDeck(set: PictureSet): Deck {
  return { pictures: set, names: new Map(PICTURES[set].map(([id, en, zh]) => [id, { en, zh }])) };
}

function signDeck(signs: readonly string[]): Deck {
  return { pictures: null, names: new Map(signs.map((sign) => [sign, { en: sign, zh: sign }])) };
}

const DECKS: Readonly<Record<DeckName, Deck>> = {
  fruit: pictureDeck('fruit'),
  animals: pictureDeck('animals'),
  flags: pictureDeck('flags'),
  letters: signDeck(Array.from('ABCDEFGHIJKLMNOPQRSTUVWXYZ')),
  numbers: signDeck(range(20).map((n) => `${n + 1}`)),
  words: { ...pictureDeck('animals'), againstWords: true },
};

export function deckSize(deck: DeckName): number {
  return DECKS[deck].names.size;
}

export function pictureSetOf(deck: DeckName): PictureSet | null {
  return DECKS[deck].pictures;
}

export function isInDeck(deck: DeckName, card: Card): boolean {
  return DECKS[deck].names.has(card.pair);
}

export function pairsOf(deck: DeckName): Pair[] {
  const { names, againstWords } = DECKS[deck];
  return Array.from(names.keys(), againstWords ? pictureAndWord : twins);
}

function pictureAndWord(id: string): Pair {
  return [
    { face: id, pair: id, side: 'a' },
    { face: `word:${id}`, pair: id, side: 'b' },
  ];
}

export function faceOf(deck: DeckName, card: Card, language: Language): Face {
  const { names, pictures } = DECKS[deck];
  const name = names.get(card.pair)?.[language] ?? card.pair;
  return {
    id: card.face,
    name,
    picture: pictures && card.side !== 'b' ? card.pair : null,
    // A Chinese character is about two letters wide.
    width: name.replace(/[^ -~]/g, '..').length,
  };
}
