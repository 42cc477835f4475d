// Which pairs of a room's deck each board has. Games in one room go on through the deck.
import { at, range } from '../core/list.ts';
import { type Random, shuffled } from '../core/random.ts';
import type { DeckPart } from '../decks/deck-part.ts';
import { type DeckSource, pairsOf } from '../decks/deck-source.ts';
import { Groups, type Link } from '../decks/groups.ts';
import { type Card, deal, type Pair } from '../games/memory/cards.ts';

/** A room's deck, and how many pairs a board has. */
export interface Stock {
  readonly deck: DeckSource;
  /** The pairs of a user's deck that follow the first board's. Their faces are in `deck`. */
  readonly later?: readonly Omit<DeckPart['pairs'][number], 'group'>[];
  readonly pairs: number;
}

/** The cards of one board. It is logged, and a room's first board has only `cards`. */
export interface Draw {
  readonly cards: readonly Card[];
  /** Of a user's deck, the pairs on this board, in the groups that they form on it. */
  readonly pairs?: DeckPart['pairs'];
  /** The places in the stock of the pairs on earlier boards, the longest ago first. */
  readonly earlier?: readonly number[];
}

/** Gives the deck that a board's cards are drawn from. */
export function deckOf(deck: DeckSource, { pairs }: Draw): DeckSource {
  return typeof deck === 'string' || !pairs ? deck : { ...deck, pairs };
}

/**
 * Draws the board after `last`. The `missed` pairs, the worst first, get up to half of it, and the
 * pairs that have waited longest get the rest.
 */
export function nextDraw(stock: Stock, last: Draw, missed: readonly Pair[], random: Random): Draw {
  const { deck, later = [], pairs: size } = stock;
  const own = typeof deck === 'string' ? null : [...deck.pairs, ...later];
  const links = own?.map(({ a, b }): Link => [`${a}`, `${b}`]) ?? pairsOf(deck).map(linkOf);
  // A user's deck was uploaded in the order in which it is gone through.
  const places = own ? range(links.length) : shuffled(range(links.length), random);
  const placesAmong = (cards: readonly Card[]): number[] => {
    const faces = new Set(cards.map(({ face }) => face));
    return places.filter((place) => at(links, place).every((face) => faces.has(face)));
  };
  const latest = placesAmong(last.cards);
  const earlier = [...without(last.earlier ?? [], latest), ...latest];
  const again = missed.flatMap(placesAmong);
  const first = Array.from(new Set(again)).slice(0, Math.floor(size / 2));
  const queue = new Set([
    ...first,
    ...without(places, earlier),
    ...without(earlier, again),
    ...again,
  ]);

  const groups = new Groups(links);
  const taken: number[] = [];
  for (const place of queue) {
    if (taken.length < size && groups.admit(at(links, place))) taken.push(place);
  }
  if (!own) {
    const all = pairsOf(deck);
    const drawn = taken.map((place) => at(all, place));
    return { cards: deal(drawn, size, random), earlier };
  }
  const pairs = taken.map((place) => {
    const { a, b, note } = at(own, place);
    const { group, isReversed } = groups.placeOf(at(links, place));
    return { a: isReversed ? b : a, b: isReversed ? a : b, group, note };
  });
  const cards = deal(pairsOf(deckOf(deck, { cards: [], pairs })), size, random);
  return { cards, pairs, earlier };
}

function linkOf([a, b]: Pair): Link {
  return [a.face, b.face];
}

function without(places: readonly number[], others: readonly number[]): number[] {
  const unwanted = new Set(others);
  return places.filter((place) => !unwanted.has(place));
}
