import type { Seat } from '../core/game.ts';
import { at } from '../core/list.ts';

export interface TimeControl {
  readonly bankMs: number;
  /** Gained each time the turn passes. */
  readonly incrementMs: number;
}

interface SeatClock {
  /** As it stood when this seat's clock last stopped. */
  readonly leftMs: number;
  /** How much more of its network's delay this seat is forgiven. */
  readonly lagQuotaMs: number;
}

/** A game's clocks. Plain JSON, and all times are the server's. */
export interface Clocks {
  readonly seats: readonly SeatClock[];
  readonly running: { readonly seat: Seat; readonly since: number } | null;
}

const LAG_QUOTA_MS = { first: 1000, perTurn: 200, most: 2000 };

export function newClocks({ bankMs }: TimeControl, seats: readonly Seat[]): Clocks {
  return {
    seats: seats.map(() => ({ leftMs: bankMs, lagQuotaMs: LAG_QUOTA_MS.first })),
    running: null,
  };
}

export function timeLeft({ seats, running }: Clocks, seat: Seat, now: number): number {
  const usedMs = running?.seat === seat ? Math.max(0, now - running.since) : 0;
  return Math.max(0, at(seats, seat).leftMs - usedMs);
}

/** A little after the clock shows zero, so that a move on its way still counts. */
export function deadlineOf({ seats, running }: Clocks): number | null {
  if (!running) return null;
  const { leftMs, lagQuotaMs } = at(seats, running.seat);
  return running.since + leftMs + lagQuotaMs;
}

interface Press {
  readonly now: number;
  /** Whose clock runs from now on. */
  readonly next: Seat | null;
  readonly lagMs?: number;
  /** Only for a finished turn. */
  readonly incrementMs?: number;
}

export function press({ seats, running }: Clocks, how: Press): Clocks {
  const charged = seats.map((clock, seat) =>
    seat === running?.seat ? charge(clock, Math.max(0, how.now - running.since), how) : clock,
  );
  return { seats: charged, running: how.next === null ? null : { seat: how.next, since: how.now } };
}

function charge(clock: SeatClock, usedMs: number, { lagMs = 0, incrementMs }: Press): SeatClock {
  // Time past zero comes out of the quota too, or every move could use the grace again.
  const refundMs = Math.min(clock.lagQuotaMs, usedMs, Math.max(lagMs, usedMs - clock.leftMs));
  const gainMs = incrementMs === undefined ? 0 : LAG_QUOTA_MS.perTurn;
  return {
    leftMs: Math.max(0, clock.leftMs - usedMs + refundMs) + (incrementMs ?? 0),
    lagQuotaMs: Math.min(LAG_QUOTA_MS.most, clock.lagQuotaMs - refundMs + gainMs),
  };
}
