import { keyOf } from '../../src/apps/server/secrets.ts';
import type { Store } from '../../src/apps/server/store/store.ts';
import type { AnyLogEntry } from '../../src/apps/server/stored-room.ts';
import { at, chunk, range } from '../../src/core/list.ts';
import { pairsOf } from '../../src/decks/deck-source.ts';
import type { Action } from '../../src/rooms/protocol.ts';

/** PostgreSQL's append is made for one row a room, and slows down with many more than this. */
const ROWS_PER_COMMIT = 50;

interface LongRace {
  readonly id: string;
  /** The teacher's token. */
  readonly token: string;
  readonly pupils: number;
  readonly pairs: number;
  readonly bytes: number;
}

/**
 * Fills the log of a new race on the deck `words`, straight in the store, with pupils who never
 * find a pair. Each flip has a row of its own. It gives how many flips there are.
 */
export async function fillRace(store: Store, race: LongRace): Promise<number> {
  const { id, token, pupils, pairs, bytes } = race;
  const deck = pairsOf('words');
  const cards = [0, 1].flatMap((side) => range(pairs).map((n) => at(deck, n % deck.length)[side]));
  const keys = range(pupils).map((pupil) => keyOf(id, `${pupil}`));
  const rows: string[] = [];
  let written = 0;
  const write = (key: string, action: Action, base: number, ...events: AnyLogEntry[]): void => {
    const row = JSON.stringify([{ key, id: `id-${rows.length}`, action, base, at: 0 }, ...events]);
    rows.push(row);
    written += row.length;
  };
  for (const key of keys) write(key, { kind: 'join', name: '' }, 0);
  const deals = range(pupils).map((pupil): AnyLogEntry => {
    return { happening: { kind: 'deal', member: pupil + 1, setup: { cards, seats: 1 } }, at: 0 };
  });
  write(keyOf(id, token), { kind: 'start' }, 0, ...deals);
  let flips = 0;
  for (; written < bytes; flips++) {
    const turn = Math.floor(flips / pupils);
    write(at(keys, flips % pupils), { kind: 'move', move: `${turn % pairs}` }, turn + 1);
  }
  const logRows = rows.map((body, n) => ({ room: id, seq: n + 1, body, metadata: null }));
  for (const some of chunk(logRows, ROWS_PER_COMMIT)) await store.append(some);
  return flips;
}
