import { unique } from '../../core/list.ts';
import type { DeckPart, OwnFace } from '../../decks/deck-part.ts';
import { BUILT_IN_DECKS, type DeckName, type DeckSource } from '../../decks/deck-source.ts';
import { nameOfPicture, type PictureSet } from '../../decks/pictures.ts';
import type { Card } from '../../games/memory/cards.ts';
import type { Texts } from '../../locales/texts.ts';

type MemoryTexts = Texts['memory'];

/** What one card shows: a built-in picture, a face of the user's, or else its name. */
export interface Face {
  readonly id: string;
  readonly name: string;
  readonly picture: string | null;
  readonly own: OwnFace | null;
  /** How many letters wide the name is, for making it fit. */
  readonly width: number;
}

/** A right pair, as the end of a game lists it. */
export interface ListedPair {
  readonly faces: readonly Face[];
  readonly note: string;
}

/** What a front end must load in order to draw a deck's faces. */
export interface DeckArt {
  readonly pictures: PictureSet | null;
  /** The pictures and sounds of a user's deck, or `null` for a built-in deck. */
  readonly files: readonly string[] | null;
}

/** The look of a deck's cards, in the user's language. */
export interface Faces {
  readonly art: DeckArt;
  readonly credits: readonly string[];
  faceOf(card: Card): Face;
  /** What a screen reader says of a card. */
  describe(card: Card): string;
  /** The pairs whose cards have this `pair`. */
  list(pair: string): ListedPair[];
}

/** As much of a user's deck as is known. A room tells only of the cards that have been turned. */
interface KnownDeck extends Pick<DeckPart, 'pairs' | 'credits'> {
  readonly faces: { readonly [place: number]: OwnFace };
}

export function facesOf(deck: DeckName | KnownDeck, texts: MemoryTexts): Faces {
  return typeof deck === 'string' ? builtInFaces(deck, texts) : ownFaces(deck, texts);
}

export function deckTitle(deck: DeckName | { readonly title: string }, texts: MemoryTexts): string {
  return typeof deck === 'string' ? texts.decks[deck] : deck.title || texts.untitled;
}

/** The pictures and sounds that a deck's cards name. */
export function filesOf(deck: DeckSource | KnownDeck): string[] {
  const faces = typeof deck === 'string' ? [] : Object.values(deck.faces);
  return faces.flatMap(({ picture, sound }) => [picture ?? [], sound ?? []].flat());
}

function builtInFaces(deck: DeckName, texts: MemoryTexts): Faces {
  const { pictures } = BUILT_IN_DECKS[deck];
  const faceOf = ({ face, pair, side }: Card): Face => {
    const name = pictures ? nameOfPicture(pictures, pair, texts.pictures) : pair;
    const picture = pictures && side !== 'b' ? pair : null;
    // A Chinese character is about two letters wide.
    return { id: face, name, picture, own: null, width: name.replace(/[^ -~]/g, '..').length };
  };
  return {
    art: { pictures, files: null },
    credits: [],
    faceOf,
    describe: (card) => (card.side === 'b' ? texts.word(faceOf(card).name) : faceOf(card).name),
    list: (pair) => [{ faces: [faceOf({ face: pair, pair })], note: '' }],
  };
}

function ownFaces(deck: KnownDeck, texts: MemoryTexts): Faces {
  const faceAt = (place: number): Face => {
    const own = deck.faces[place] ?? {};
    const name = unique([own.text, own.name].filter(Boolean)).join(', ');
    return { id: `${place}`, name: name || texts.unnamed(place + 1), picture: null, own, width: 0 };
  };
  return {
    art: { pictures: null, files: filesOf(deck) },
    credits: deck.credits,
    faceOf: (card) => faceAt(Number(card.face)),
    describe: (card) => faceAt(Number(card.face)).name,
    list: (pair) =>
      deck.pairs
        .filter(({ group }) => `${group}` === pair)
        .map(({ a, b, note = '' }) => ({ faces: unique([a, b]).map(faceAt), note })),
  };
}
