import { ROOM_BYTES } from '../../rooms/create-request.ts';

const DAY_MS = 86_400_000;

/** A rate limit, which allows `burst` at once and then `perSecond` each second. */
export interface Rate {
  readonly burst: number;
  readonly perSecond: number;
}

/**
 * The limits by address allow for a school of 2,000 behind one address. docs/online.md lists them.
 */
export const LIMITS = {
  frameBytes: 4096,
  /** The body of `POST rooms`. Base64 makes files a third larger. */
  requestBytes: ROOM_BYTES.setup + Math.ceil(ROOM_BYTES.allFiles * 1.4),
  /** A socket with more than this unsent is closed. Its client reconnects. */
  unsentBytes: 512_000,
  logBytes: 10_000_000,
  storageBytes: 2_000_000_000,
  spectators: 200,
  tabsPerSeat: 10,
  socketsPerAddress: 4000,
  /** The commands that may wait to be written, across all of a node's rooms. */
  waitingCommands: 20_000,
  messagesPerToken: { burst: 40, perSecond: 20 },
  connectionsPerAddress: { burst: 4000, perSecond: 500 },
  roomsPerAddress: { burst: 1000, perSecond: 1 },
  uploadBytesPerAddress: { burst: 200_000_000, perSecond: 30_000 },
  wrongCodesPerAddress: { burst: 100, perSecond: 0.5 },
  /** How long a room is kept after its last change. */
  lifeMs: { unbegun: DAY_MS, begun: 30 * DAY_MS },
  /** How long a room that nobody has open stays in memory. */
  idleMs: 5000,
  /** A socket is pinged this often, and closed if it has neither answered nor said hello. */
  pingMs: 10_000,
};

export type Limits = Readonly<typeof LIMITS>;
