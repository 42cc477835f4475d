import { at, range, unique } from '../../core/list.ts';
import type { DeckPart, OwnFace } from '../../decks/deck-part.ts';
import type { DeckName, DeckSource } from '../../decks/deck-source.ts';
import { PICTURES, type PictureSet } from '../../decks/pictures.ts';
import { type Card, type Pair, twins } from '../../games/memory/cards.ts';
import type { Language, Localized } from '../../locales/languages.ts';

/** What one card shows: a picture from its deck's set, a face of the user's, or else its name. */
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

/** What a game needs of either kind of deck. */
export interface Playable {
  /** Under which its best results are kept. */
  readonly key: string;
  readonly pictures: PictureSet | null;
  readonly pairs: readonly Pair[];
  faceOf(card: Card, language: Language): Face;
  /** The pairs whose cards have this `pair`. */
  list(pair: string, language: Language): ListedPair[];
}

function builtIn(
  key: DeckName,
  pictures: PictureSet | null,
  names: ReadonlyMap<string, Localized<string>>,
  pairOf: (id: string) => Pair = twins,
): Playable {
  const faceOf = (card: Card, language: Language): Face => {
    const name = names.get(card.pair)?.[language] ?? card.pair;
    const picture = pictures && card.side !== 'b' ? card.pair : null;
    // A Chinese character is about two letters wide.
    return { id: card.face, name, picture, own: null, width: name.replace(/[^ -~]/g, '..').length };
  };
  return {
    key,
    pictures,
    pairs: Array.from(names.keys(), (id) => pairOf(id)),
    faceOf,
    list: (pair, language) => [{ faces: [faceOf(twins(pair)[0], language)], note: '' }],
  };
}

function pictureNames(set: PictureSet): Map<string, Localized<string>> {
  return new Map(PICTURES[set].map(([id, en, zh]) => [id, { en, zh }]));
}

function signNames(signs: readonly string[]): Map<string, Localized<string>> {
  return new Map(signs.map((sign) => [sign, { en: sign, zh: sign }]));
}

function pictureAndWord(id: string): Pair {
  return [
    { face: id, pair: id, side: 'a' },
    { face: `word:${id}`, pair: id, side: 'b' },
  ];
}

const BUILT_IN: Readonly<Record<DeckName, Playable>> = {
  fruit: builtIn('fruit', 'fruit', pictureNames('fruit')),
  animals: builtIn('animals', 'animals', pictureNames('animals')),
  flags: builtIn('flags', 'flags', pictureNames('flags')),
  letters: builtIn('letters', null, signNames(Array.from('ABCDEFGHIJKLMNOPQRSTUVWXYZ'))),
  numbers: builtIn('numbers', null, signNames(range(20).map((n) => `${n + 1}`))),
  words: builtIn('words', 'animals', pictureNames('animals'), pictureAndWord),
};

const UNNAMED: Localized<string> = { en: 'card', zh: '卡片' };

function ownDeck({ id, faces, pairs }: DeckPart): Playable {
  const face = (place: number, language: Language): Face => {
    const own = at(faces, place);
    const name = unique([own.text, own.name].filter(Boolean)).join(', ');
    const unnamed = `${UNNAMED[language]} ${place + 1}`;
    return { id: `${place}`, name: name || unnamed, picture: null, own, width: 0 };
  };
  return {
    key: `own:${id}`,
    pictures: null,
    pairs: pairs.map(({ a, b, group }) => {
      const card = (place: number, side: 'a' | 'b'): Card => ({
        face: `${place}`,
        pair: `${group}`,
        ...(a !== b && { side }),
      });
      return [card(a, 'a'), card(b, 'b')];
    }),
    faceOf: (card, language) => face(Number(card.face), language),
    list: (pair, language) =>
      pairs
        .filter(({ group }) => `${group}` === pair)
        .map(({ a, b, note = '' }) => ({
          faces: unique([a, b]).map((place) => face(place, language)),
          note,
        })),
  };
}

export function playable(deck: DeckSource): Playable {
  return typeof deck === 'string' ? BUILT_IN[deck] : ownDeck(deck);
}
