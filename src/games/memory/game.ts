import type { Game, Seat, Status } from '../../core/game.ts';
import { at, range } from '../../core/list.ts';
import { err, ok, type Result } from '../../core/result.ts';
import type { Card } from './cards.ts';
import { flip, type MemorySetup, type MemoryState, Outcome, startMemory } from './rules.ts';
import type { Tally } from './score.ts';

export interface MemoryView extends Tally {
  /** In deal order. A card is `null` while it is face down. */
  readonly places: readonly { readonly card: Card | null; readonly owner: Seat | null }[];
  /** The first card of a turn, or the last turn's wrong pair. */
  readonly open: readonly number[];
  /** The card turned last, or `null` before the first flip. */
  readonly lastTurned: number | null;
  /** How many pairs each seat has matched. */
  readonly won: readonly number[];
  /** The pairs on which a mistake was made. */
  readonly missed: readonly string[];
}

/** A move is the index of a card, as text. */
export const memory: Game<MemorySetup, MemoryState, MemoryView> = {
  start: startMemory,
  seatCount: ({ seats }) => seats,
  status,
  apply,
  view: (state) => ({
    places: state.owners.map((owner, index) => ({
      owner,
      card: owner !== null || state.open.includes(index) ? at(state.cards, index) : null,
    })),
    open: state.open,
    lastTurned: state.lastTurned,
    won: pairsWon(state),
    attempts: state.attempts,
    mistakes: state.mistakes,
    missed: state.missed,
  }),
};

function status(state: MemoryState): Status {
  if (state.owners.includes(null)) return { kind: 'playing', seat: state.seat };
  const won = pairsWon(state);
  const most = Math.max(...won);
  return { kind: 'over', winners: range(state.seats).filter((seat) => won[seat] === most) };
}

function apply(state: MemoryState, move: string): Result<MemoryState> {
  if (!/^\d+$/.test(move) || Number(move) >= state.cards.length) return err('noSuchCard');
  const flipped = flip(state, Number(move));
  return flipped.outcome === Outcome.alreadyUp ? err('alreadyUp') : ok(flipped.state);
}

function pairsWon({ seats, owners }: MemoryState): number[] {
  return range(seats).map((seat) => owners.filter((owner) => owner === seat).length / 2);
}
