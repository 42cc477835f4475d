import { at, range, unique } from '../../../core/list.ts';
import type { DeckSource } from '../../../decks/deck-source.ts';
import type { Card, Pair } from '../../../games/memory/cards.ts';
import type { MemoryView } from '../../../games/memory/game.ts';
import { type CardMatch, type RevealedDeck, reveal } from '../../card-board.ts';
import type { Member } from '../../member.ts';

/** How far one racer has come. It gives away nothing that is on the board. */
export interface RacerScore {
  readonly found: number;
  readonly attempts: number;
  readonly mistakes: number;
}

export interface Standing extends RacerScore {
  readonly member: Member;
  /** The time from the start of the race to this racer's finish, or `null` before it. */
  readonly ms: number | null;
  /** This is set for a racer who came after the start. */
  readonly isLate?: true;
}

/** What the class can learn from all its boards. It is shown only after the race. */
export interface RaceSummary {
  /** How many racers made a mistake on each pair, the most missed first. */
  readonly missed: readonly { readonly pair: string; readonly racers: number }[];
  /** The same, with pairs that share a word told apart. `place` counts those with one `pair`. */
  readonly missedPairs: readonly {
    readonly pair: string;
    readonly place: number;
    readonly racers: number;
  }[];
  readonly revealed: RevealedDeck;
}

export function scoreOf({ won, attempts, mistakes }: MemoryView): RacerScore {
  return { found: at(won, 0), attempts, mistakes };
}

export function byRank(one: Standing, other: Standing): number {
  const time = (one.ms ?? 0) - (other.ms ?? 0);
  return (
    other.found - one.found || time || one.mistakes - other.mistakes || one.member - other.member
  );
}

/**
 * Finds which of `pairs` a mistake was made on, once the match has had its second card. A word that
 * is in several pairs counts against those whose other side the racer had seen and not yet matched.
 */
export function pairsMissed(match: CardMatch, view: MemoryView, pairs: readonly Pair[]): Pair[] {
  const { setup, log } = match.record;
  const first = at(setup.cards, at(view.open, 0));
  const has =
    ({ face }: Card) =>
    (pair: Pair) =>
      pair.some((card) => card.face === face);
  const candidates = pairs.filter(has(first));
  if (candidates.length === 1) return candidates;
  const withPartnerAt = (places: readonly number[]): Pair[] =>
    unique(places)
      .filter((place) => at(view.places, place).owner === null)
      .map((place) => at(setup.cards, place))
      .filter(({ face }) => face !== first.face)
      .flatMap((card) => candidates.filter(has(card)));
  const seen = withPartnerAt(log.slice(0, -2).map(Number));
  const unmatched = withPartnerAt(range(setup.cards.length));
  return [seen, unmatched].find(({ length }) => length > 0) ?? candidates;
}

/** Counts the racers who missed each pair, the most missed first. */
export function countMissed<Missed>(all: readonly Missed[]): { item: Missed; racers: number }[] {
  return unique(all)
    .map((item) => ({ item, racers: all.filter((other) => other === item).length }))
    .sort((one, other) => other.racers - one.racers);
}

/** `missed` has each racer's missed pairs, which are among the `pairs` of the `deck`. */
export function raceSummaryOf(
  missed: readonly (readonly Pair[])[],
  pairs: readonly Pair[],
  deck: DeckSource,
): RaceSummary {
  const groups = missed.flatMap((each) => unique(each.map(([{ pair }]) => pair)));
  return {
    missed: countMissed(groups).map(({ item, racers }) => ({ pair: item, racers })),
    missedPairs: countMissed(missed.flat()).map(({ item, racers }) => {
      const [{ pair }] = item;
      return { pair, place: pairs.filter(([card]) => card.pair === pair).indexOf(item), racers };
    }),
    revealed: reveal(deck, [], groups),
  };
}
