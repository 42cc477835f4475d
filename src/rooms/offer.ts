import type { Seat } from '../core/game.ts';
import type { OfferKind } from './protocol.ts';

export interface Offer {
  /** An answer gives this number, so that a late answer cannot apply to the next offer. */
  readonly number: number;
  readonly kind: OfferKind;
  /** The seats that have agreed, starting with the one that made the offer. */
  readonly agreed: readonly Seat[];
  /** For a takeback, how much of the log would stand. */
  readonly to?: number;
}

/** An offer that a seat has just turned down, in words or by moving on. */
export interface Declined {
  readonly kind: OfferKind;
  readonly seat: Seat;
}

/** Withdrawing one's own offer declines nothing. */
export function declinedBy(seat: Seat, { kind, agreed }: Offer): Declined | null {
  return agreed[0] === seat ? null : { kind, seat };
}
