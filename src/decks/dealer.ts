import { at, range, unique } from '../core/list.ts';
import { type Random, seededRandom, shuffled } from '../core/random.ts';
import type { Deck, Side, SideStyle } from '../formats/decks/deck.ts';
import { MAX_PAIRS, MIN_PAIRS } from '../games/memory/layout.ts';
import type { DeckPart, OwnFace } from './deck-part.ts';
import { Groups, type Link } from './groups.ts';
import { completed, lookOf } from './sides.ts';

/** A deck up to this size is dealt whole, and a larger one a part at a time. */
const LARGEST_WHOLE = 12;
const PART_SIZE = 10;
/** Bounds the search for pairs that do not clash, and the list of those left waiting. */
const MAX_CLASHES = 100;

/** A deck of the user's, as it is kept on the device. */
export interface KeptDeck {
  readonly id: string;
  readonly deck: Deck;
  /** Each new deck has a higher number. */
  readonly number: number;
}

export interface OwnPair {
  readonly a: OwnFace;
  readonly b: OwnFace;
  readonly note?: string;
}

export function canBePlayed(deck: Deck): boolean {
  return completed(deck).pairs.length >= MIN_PAIRS;
}

/** Deals from the decks that `kept` gives at the time, so that the next part shows any edits. */
export class Dealer {
  constructor(
    private readonly kept: () => readonly KeptDeck[],
    private readonly random: Random,
  ) {}

  /** The beginning of each deck that can be played. */
  beginnings(): DeckPart[] {
    return this.kept()
      .filter(({ deck }) => canBePlayed(deck))
      .map(({ id }) => this.beginningOf(id));
  }

  /** The part after `last`, with its `missed` groups again. A deck that is gone repeats `last`. */
  next(last: DeckPart, pairs: number, missed: readonly string[]): DeckPart {
    const deck = this.deckWith(last.id);
    return deck && canBePlayed(deck) ? partAfter(last, completed(deck), pairs, missed) : last;
  }

  /** Lists the whole deck in the order in which it goes on after `part`. A room uploads from it. */
  pairsAfter(part: DeckPart): OwnPair[] {
    const deck = this.deckWith(part.id);
    if (!deck) return [];
    const { pairs, styles } = completed(deck);
    const order = shuffled(range(pairs.length), seededRandom(part.seed));
    const places = [...part.waiting, ...order.slice(part.cursor), ...order.slice(0, part.cursor)];
    return unique(places)
      .flatMap((place) => pairs[place] ?? [])
      .map(({ a, b, note }) => ({ a: faceOf(a, styles.a), b: faceOf(b, styles.b), note }));
  }

  /** How many pairs a game that begins with this part has, unless the user says otherwise. */
  usualPairs(beginning: DeckPart): number {
    const deck = this.deckWith(beginning.id);
    const total = deck ? completed(deck).pairs.length : 0;
    const wanted = deck?.pairsPerGame ?? (total > LARGEST_WHOLE ? PART_SIZE : total);
    return Math.max(this.next(beginning, Math.min(wanted, MAX_PAIRS), []).pairs.length, MIN_PAIRS);
  }

  /** A part with no pairs yet, from which `next` deals the deck's first part. */
  beginningOf(id: string): DeckPart {
    const { title = '', styles = { a: {}, b: {} } } = this.deckWith(id) ?? {};
    const seed = Math.floor(this.random() * 2 ** 31);
    return { id, title, styles, credits: [], faces: [], pairs: [], seed, cursor: 0, waiting: [] };
  }

  private deckWith(id: string): Deck | undefined {
    return this.kept().find((kept) => kept.id === id)?.deck;
  }
}

function partAfter(last: DeckPart, deck: Deck, size: number, missed: readonly string[]): DeckPart {
  const links = deck.pairs.map(({ a, b }): Link => [lookOf(a), lookOf(b)]);
  const groups = new Groups(links);
  const taken: number[] = [];
  const waiting: number[] = [];
  const offer = (place: number): void => {
    const fits = taken.length < size && groups.admit(at(links, place));
    (fits ? taken : waiting).push(place);
  };
  const due = unique([...placesOfMissed(last, missed, links), ...last.waiting]);
  for (const place of due) if (place < links.length) offer(place);

  const order = shuffled(range(links.length), seededRandom(last.seed));
  let cursor = last.cursor % order.length;
  for (const _ of order) {
    if (taken.length >= size || waiting.length >= MAX_CLASHES) break;
    if (!due.includes(at(order, cursor))) offer(at(order, cursor));
    cursor = (cursor + 1) % order.length;
  }
  const { title, styles, credits } = deck;
  const dealt = describe(deck, taken, links, groups);
  return { ...last, title, styles, credits: [...credits], ...dealt, cursor, waiting };
}

/** Missed pairs are found by look and not by place, because the deck may have been edited since. */
function placesOfMissed(last: DeckPart, missed: readonly string[], links: Link[]): number[] {
  const key = (link: readonly string[]): string => [...link].sort().join();
  const wanted = new Set(
    last.pairs
      .filter(({ group }) => missed.includes(`${group}`))
      .map(({ a, b }) => key([a, b].map((place) => lookOf(at(last.faces, place))))),
  );
  return range(links.length).filter((place) => wanted.has(key(at(links, place))));
}

function faceOf(side: Side, { language }: SideStyle): OwnFace {
  return { ...side, ...(language && { language }) };
}

function describe(
  { pairs, styles }: Deck,
  taken: readonly number[],
  links: readonly Link[],
  groups: Groups,
): Pick<DeckPart, 'faces' | 'pairs'> {
  const faces: OwnFace[] = [];
  const looks: string[] = [];
  const placeOf = (side: Side, style: SideStyle): number => {
    if (!looks.includes(lookOf(side))) {
      looks.push(lookOf(side));
      faces.push(faceOf(side, style));
    }
    return looks.indexOf(lookOf(side));
  };
  return {
    faces,
    pairs: taken.map((place) => {
      const pair = at(pairs, place);
      const { group, isReversed } = groups.placeOf(at(links, place));
      const [a, b] = [placeOf(pair.a, styles.a), placeOf(pair.b, styles.b)];
      return { a: isReversed ? b : a, b: isReversed ? a : b, group, note: pair.note };
    }),
  };
}
