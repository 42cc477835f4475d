import { isSame } from '../core/json.ts';
import { at, range } from '../core/list.ts';
import { type Random, seededRandom, shuffled } from '../core/random.ts';
import type { Deck, DeckPair, Side, SideStyle } from '../formats/decks/deck.ts';
import { MAX_PAIRS, MIN_PAIRS } from '../games/memory/layout.ts';
import type { DeckPart, OwnFace } from './deck-part.ts';
import { Groups, type Link } from './groups.ts';
import { deckWithId } from './joined.ts';
import { inTurn, NEW_ROUND, pairKey, type Round, roundAfter } from './round.ts';
import { completed, faceOf, lookOf } from './sides.ts';

/** A deck up to this size is dealt whole, and a larger one a part at a time. */
const LARGEST_WHOLE = 12;
const PART_SIZE = 10;
/** Bounds the search for pairs that do not clash. */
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

/** How many of a deck's pairs are taken at a time, unless someone says otherwise. */
export function usualPart(total: number): number {
  return total > LARGEST_WHOLE ? PART_SIZE : total;
}

/** Holds each deck's round, by the deck's id. */
export interface Rounds {
  get(id: string): Round | undefined;
  set(id: string, round: Round): unknown;
}

/** A deck's pairs as they are played, with their places in the order of their turns. */
interface Queue {
  readonly deck: Deck;
  readonly links: readonly Link[];
  readonly places: readonly number[];
  isMissed(place: number): boolean;
}

/**
 * Deals from the decks that `kept` gives at the time, so that the next part shows any edits.
 * Dealing uses nothing up: a deck's round moves on only through `played`.
 */
export class Dealer {
  constructor(
    private readonly kept: () => readonly KeptDeck[],
    private readonly random: Random,
    private readonly rounds: Rounds = new Map(),
  ) {}

  /** The beginning of each deck that can be played. `asked` may name several, which then come first. */
  beginnings(asked = ''): DeckPart[] {
    const ids = this.kept().map(({ id }) => id);
    return (ids.includes(asked) ? ids : [asked, ...ids])
      .filter((id) => {
        const deck = this.deckWith(id);
        return deck && canBePlayed(deck);
      })
      .map((id) => this.beginningOf(id));
  }

  /** Deals the pairs whose turn it is in the deck of `last`. A deck that is gone repeats `last`. */
  next(last: DeckPart, pairs: number): DeckPart {
    const queue = this.queueOf(last);
    if (!queue) return last;
    const { title, styles, credits } = queue.deck;
    const groups = new Groups(queue.links);
    const dealt = describe(queue, choose(queue, pairs, groups), groups);
    return { ...last, title, styles, credits: [...credits], ...dealt };
  }

  /** Notes that a part is being played, and on which groups a mistake was made. It may be repeated. */
  played({ id, faces, pairs }: DeckPart, missed: readonly string[], isOver: boolean): void {
    const keysOf = (some: DeckPart['pairs']): string[] =>
      some.map(({ a, b }) => pairKey(linkOf({ a: at(faces, a), b: at(faces, b) })));
    const board = {
      played: keysOf(pairs),
      missed: keysOf(pairs.filter(({ group }) => missed.includes(`${group}`))),
    };
    const before = this.rounds.get(id) ?? NEW_ROUND;
    const after = roundAfter(before, board, isOver);
    if (!isSame(before, after)) this.rounds.set(id, after);
  }

  /** Lists the whole deck in the order in which it goes on after `part`. A room uploads from it. */
  pairsAfter(part: DeckPart): OwnPair[] {
    const queue = this.queueOf(part);
    if (!queue) return [];
    const { pairs, styles } = queue.deck;
    return queue.places
      .map((place) => at(pairs, place))
      .map(({ a, b, note }) => ({ a: faceOf(a, styles.a), b: faceOf(b, styles.b), note }));
  }

  /** How many pairs a game that begins with this part has, unless the user says otherwise. */
  usualPairs(beginning: DeckPart): number {
    const deck = this.deckWith(beginning.id);
    const total = deck ? completed(deck).pairs.length : 0;
    const wanted = deck?.pairsPerGame ?? usualPart(total);
    return Math.max(this.next(beginning, Math.min(wanted, MAX_PAIRS)).pairs.length, MIN_PAIRS);
  }

  /** A part with no pairs yet, which names the deck to `next`. */
  beginningOf(id: string): DeckPart {
    const { title = '', styles = { a: {}, b: {} } } = this.deckWith(id) ?? {};
    const seed = Math.floor(this.random() * 2 ** 31);
    return { id, title, styles, credits: [], faces: [], pairs: [], seed, cursor: 0, waiting: [] };
  }

  /** Finds a deck, or joins several. */
  deckWith(id: string): Deck | undefined {
    const all = this.kept();
    return deckWithId(id, (each) => all.find((kept) => kept.id === each)?.deck);
  }

  private queueOf({ id, seed }: DeckPart): Queue | undefined {
    const draft = this.deckWith(id);
    if (!draft || !canBePlayed(draft)) return undefined;
    const deck = completed(draft);
    const round = this.rounds.get(id) ?? NEW_ROUND;
    const links = deck.pairs.map(linkOf);
    const keys = links.map(pairKey);
    const missed = new Set(round.missed);
    const places = inTurn(shuffled(range(links.length), seededRandom(seed)), keys, round);
    return { deck, links, places, isMissed: (place) => missed.has(at(keys, place)) };
  }
}

/** Missed pairs get up to half of a board, and more only if the deck has nothing else to fill it. */
function choose({ links, places, isMissed }: Queue, size: number, groups: Groups): number[] {
  const missed = places.filter(isMissed);
  const offers = new Set([
    // The pair that has waited longest goes first, so that no clash can keep it out for ever.
    at(places, 0),
    ...missed.slice(0, Math.floor(size / 2)),
    ...places.filter((place) => !isMissed(place)),
    ...missed,
  ]);
  const taken: number[] = [];
  let clashes = 0;
  for (const place of offers) {
    if (taken.length >= size || clashes >= MAX_CLASHES) break;
    if (groups.admit(at(links, place))) taken.push(place);
    else clashes++;
  }
  return taken;
}

function linkOf({ a, b }: DeckPair): Link {
  return [lookOf(a), lookOf(b)];
}

function describe(
  { deck: { pairs, styles }, links }: Queue,
  taken: readonly number[],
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
