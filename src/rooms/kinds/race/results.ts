import { at, unique } from '../../../core/list.ts';
import type { DeckSource } from '../../../decks/deck-source.ts';
import type { MemoryView } from '../../../games/memory/game.ts';
import { type RevealedDeck, reveal } from '../../card-board.ts';
import type { Member } from '../../contest.ts';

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
}

/** What the class can learn from all its boards. It is shown only after the race. */
export interface RaceSummary {
  /** How many racers made a mistake on each pair, the most missed first. */
  readonly missed: readonly { readonly pair: string; readonly racers: number }[];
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

export function summaryOf(views: readonly MemoryView[], deck: DeckSource): RaceSummary {
  const all = views.flatMap(({ missed }) => missed);
  const missed = unique(all)
    .map((pair) => ({ pair, racers: all.filter((other) => other === pair).length }))
    .sort((one, other) => other.racers - one.racers);
  return { missed, revealed: reveal(deck, [], all) };
}
