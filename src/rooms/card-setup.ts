// The part of a setup that every kind of room with a deck has.
import * as v from 'valibot';
import { unique } from '../core/list.ts';
import { type DeckPart, DeckPartSchema, type OwnFace } from '../decks/deck-part.ts';
import {
  DECK_NAMES,
  type DeckName,
  type DeckSource,
  deckSize,
  holdsAll,
} from '../decks/deck-source.ts';
import { MAX_PAIRS, MIN_PAIRS } from '../games/memory/layout.ts';
import { MAX_REVEAL_MS } from '../games/memory/presets.ts';
import type { Stock } from './draw.ts';
import { integerBetween, type RoomFile } from './room-kind.ts';

/** How many pairs of a user's deck a room may hold for the games after its first. */
export const MAX_LATER_PAIRS = 300;

export const CARD_FIELDS = {
  deck: v.union([v.picklist(DECK_NAMES), DeckPartSchema]),
  later: v.optional(
    v.pipe(
      v.array(v.omit(DeckPartSchema.entries.pairs.item, ['group'])),
      v.maxLength(MAX_LATER_PAIRS),
    ),
  ),
  pairs: integerBetween(MIN_PAIRS, MAX_PAIRS),
  revealMs: integerBetween(0, MAX_REVEAL_MS),
};

/** The card options that everyone may see. Of a user's deck, that is its title and styles. */
export interface PublicCards {
  readonly deck: DeckName | Pick<DeckPart, 'title' | 'styles'>;
  readonly pairs: number;
  readonly revealMs: number;
}

export interface PublicCardSetup<Name> {
  readonly game: Name;
  readonly cards: PublicCards;
}

export function publicCardSetup<Name>(
  setup: PublicCards & { readonly game: Name },
): PublicCardSetup<Name> {
  const { game, deck, pairs, revealMs } = setup;
  const cover = typeof deck === 'string' ? deck : { title: deck.title, styles: deck.styles };
  return { game, cards: { deck: cover, pairs, revealMs } };
}

export function isPlayable({ deck, later = [] }: Stock): boolean {
  const faces = typeof deck === 'string' ? 0 : deck.faces.length;
  const holdsLater = later.every(({ a, b }) => Math.max(a, b) < faces);
  return holdsAll(deck, []) && deckSize(deck) > 0 && holdsLater;
}

export function deckFiles({ deck }: { readonly deck: DeckSource }): RoomFile[] {
  return typeof deck === 'string' ? [] : filesOfFaces(deck.faces);
}

export function filesOfFaces(faces: readonly OwnFace[]): RoomFile[] {
  const pictures = faces.map(({ picture }) => picture);
  const sounds = faces.map(({ sound }) => sound);
  return unique([...pictures, ...sounds])
    .filter((name) => name !== undefined)
    .map((name) => ({ name, isPicture: pictures.includes(name) }));
}
