import type { Limits } from './limits.ts';
import type { Quota } from './quota.ts';

/** What a move adds to a log, at most or nearly so. */
const MOVE_BYTES = 135;
/** A game that outlasts its estimate gets this much more at a time, which saves most writes. */
const EXTENSION_BYTES = 16_000;
/** A database needs about this much more than the rows' text, for their keys and its index. */
const DISK_FACTOR = 1.3;
/** A new game must fit in this share of a log. The rest is for one that outlasts its estimate. */
const SHARE_FOR_NEW_GAMES = 0.8;

export type SpaceRefusal = 'roomWornOut' | 'storageFull' | 'outOfSpace';

/**
 * The space that a room's log takes. Space for a whole game is set aside when the game begins, so
 * that other rooms cannot take it. It is immutable, and follows from the log alone.
 */
export class LogSpace {
  constructor(
    private readonly writtenBytes = 0,
    private readonly expectedMoves = 0,
    /** The size up to which the log may grow in the space that was set aside. */
    private readonly reservedBytes = 0,
  ) {}

  /** What the log counts for in the storage limit. It seldom changes during a game. */
  get storageBytes(): number {
    const { writtenBytes, reservedBytes } = this;
    const extensions = Math.ceil(Math.max(0, writtenBytes - reservedBytes) / EXTENSION_BYTES);
    const inGame = reservedBytes + extensions * EXTENSION_BYTES;
    return Math.ceil(DISK_FACTOR * (this.expectedMoves > 0 ? inGame : writtenBytes));
  }

  /** Gives the space once these bytes are written, which leave the contest expecting these moves. */
  after(bytes: number, expectedMoves: number): LogSpace {
    const writtenBytes = this.writtenBytes + bytes;
    const moreMoves = expectedMoves - this.expectedMoves;
    const reservedBytes =
      moreMoves > 0
        ? Math.max(writtenBytes, this.reservedBytes) + moreMoves * MOVE_BYTES
        : this.reservedBytes;
    return new LogSpace(writtenBytes, expectedMoves, expectedMoves > 0 ? reservedBytes : 0);
  }

  /** Says why a command may not bring the log to `next`. Whatever ends a game is never refused. */
  refusalOf(next: LogSpace, quota: Quota, { logBytes }: Limits): SpaceRefusal | undefined {
    if (next.expectedMoves < this.expectedMoves) return undefined;
    const growth = next.storageBytes - this.storageBytes;
    if (next.expectedMoves > this.expectedMoves) {
      if (next.reservedBytes > SHARE_FOR_NEW_GAMES * logBytes) return 'roomWornOut';
      return quota.admitsNewGame(growth) ? undefined : 'storageFull';
    }
    if (next.writtenBytes > logBytes) return 'roomWornOut';
    if (growth <= 0 || quota.fits(growth)) return undefined;
    return next.expectedMoves > 0 ? 'outOfSpace' : 'storageFull';
  }
}
