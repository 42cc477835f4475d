import type { Seat } from '../../core/game.ts';
import { at, range, unique } from '../../core/list.ts';
import { err, ok, type Result } from '../../core/result.ts';
import { type Card, canBeCleared, matches } from './cards.ts';
import { MAX_PAIRS, MIN_PAIRS } from './layout.ts';

export const MAX_SEATS = 4;

export interface MemorySetup {
  /** The deal itself and not a seed, so that a saved game outlives a change to the shuffle. */
  readonly cards: readonly Card[];
  readonly seats: number;
}

export interface MemoryState extends MemorySetup {
  /** Who matched each card. */
  readonly owners: readonly (Seat | null)[];
  /** The first card of a turn, or the last turn's wrong pair, which the next flip closes. */
  readonly open: readonly number[];
  readonly lastTurned: number | null;
  readonly seat: Seat;
  readonly attempts: number;
  readonly mistakes: number;
  /** The pairs that have shown in a failed attempt. */
  readonly shown: readonly string[];
  /** The pairs on which a mistake was made. */
  readonly missed: readonly string[];
}

/** What a flip did, in Fruit Matcher's numbering. */
export const Outcome = { alreadyUp: 0, first: 1, match: 2, noMatch: 3, lastMatch: 4 } as const;
export type Outcome = (typeof Outcome)[keyof typeof Outcome];

export interface Flip {
  readonly state: MemoryState;
  readonly outcome: Outcome;
}

export function startMemory({
  cards,
  seats,
}: MemorySetup): Result<MemoryState, 'badSeats' | 'badSize' | 'unmatchedCard'> {
  if (!range(MAX_SEATS).includes(seats - 1)) return err('badSeats');
  if (cards.length < 2 * MIN_PAIRS || cards.length > 2 * MAX_PAIRS) return err('badSize');
  if (!canBeCleared(cards)) return err('unmatchedCard');
  const tally = { attempts: 0, mistakes: 0, shown: [], missed: [] };
  const owners = cards.map(() => null);
  return ok({ cards, seats, owners, open: [], lastTurned: null, seat: 0, ...tally });
}

/** Turns the card at `index`, which must be on the board. */
export function flip(state: MemoryState, index: number): Flip {
  const first = state.open.length === 1 ? state.open[0] : undefined;
  if (at(state.owners, index) !== null || index === first) {
    return { state, outcome: Outcome.alreadyUp };
  }
  const turned = { ...state, lastTurned: index };
  if (first === undefined) return { state: { ...turned, open: [index] }, outcome: Outcome.first };
  const settle = matches(at(state.cards, first), at(state.cards, index)) ? take : miss;
  return settle({ ...turned, attempts: state.attempts + 1 }, first, index);
}

/** A match earns another turn, so the seat stays. */
function take(state: MemoryState, first: number, second: number): Flip {
  const owners = state.owners.map((owner, n) => (n === first || n === second ? state.seat : owner));
  return {
    state: { ...state, owners, open: [] },
    outcome: owners.includes(null) ? Outcome.match : Outcome.lastMatch,
  };
}

function miss(state: MemoryState, first: number, second: number): Flip {
  const { pair } = at(state.cards, first);
  // Only the first card can be a mistake, and by its picture rather than its place.
  const isMistake = state.shown.includes(pair);
  return {
    state: {
      ...state,
      open: [first, second],
      seat: (state.seat + 1) % state.seats,
      mistakes: state.mistakes + Number(isMistake),
      shown: unique([...state.shown, pair, at(state.cards, second).pair]),
      missed: isMistake ? unique([...state.missed, pair]) : state.missed,
    },
    outcome: Outcome.noMatch,
  };
}
