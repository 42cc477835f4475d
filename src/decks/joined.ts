// Several decks play together as one, whose id is theirs with a sign between them.
import { unique } from '../core/list.ts';
import { type Deck, type DeckPair, SIDES } from '../formats/decks/deck.ts';
import { clip, MAX_PAIRS, MAX_TITLE_LENGTH } from '../formats/decks/limits.ts';
import { idOf } from './pair-id.ts';
import { askedSide, faceOf, swappedDeck } from './sides.ts';

const SIGN = '+';

export function joinIds(ids: readonly string[]): string {
  return ids.join(SIGN);
}

/** Finds one deck, or joins several. Those that are gone are left out. */
export function deckWithId(id: string, find: (id: string) => Deck | undefined): Deck | undefined {
  const decks = id.split(SIGN).flatMap((each) => find(each) ?? []);
  return decks.length > 1 ? joined(decks) : decks[0];
}

/** The words that are asked for come first in each pair, and a pair that several have comes once. */
function joined(given: readonly Deck[]): Deck {
  const decks = given.map((deck) => (askedSide(deck) === 'a' ? deck : swappedDeck(deck)));
  const [a = {}, b = {}] = SIDES.map((side) => {
    const [language, other] = unique(decks.map(({ styles }) => styles[side].language ?? ''));
    return language && other === undefined ? { language } : {};
  });
  const pairs = new Map<string, DeckPair>();
  // Where the decks' languages differ, only the face can say which it is in.
  for (const { styles, pairs: own } of decks) {
    for (const pair of own)
      pairs.set(idOf(pair), { ...pair, a: faceOf(pair.a, styles.a), b: faceOf(pair.b, styles.b) });
  }
  return {
    title: clip(decks.flatMap(({ title }) => title || []).join(' + '), MAX_TITLE_LENGTH),
    pairs: Array.from(pairs.values()).slice(0, MAX_PAIRS),
    styles: { a, b },
    credits: unique(decks.flatMap(({ credits }) => credits)),
    asks: 'a',
  };
}
