// A hash table from each position to the games that reach it, in arrays that a database can hold.
import { at } from '../../core/list.ts';
import { err, ok, type Result } from '../../core/result.ts';
import { searchable } from '../../core/search.ts';
import { opponent } from '../../games/gomoku/board.ts';
import { splitPos } from '../../games/gomoku/notation.ts';
import { Grid } from '../../games/gomoku/orientation.ts';
import { PositionHash, type PositionKey } from '../../games/gomoku/position-hash.ts';
import { RULE_NAMES } from '../../games/gomoku/rules.ts';
import { MAX_GAMES, MAX_MOVES } from '../records/problems.ts';
import { type GameList, gameAt, gameCount, listGames, type Source } from './sources.ts';
import { dayOf, type StoredGame } from './stored-game.ts';

/** Of all the games' lines together. */
export const MAX_TEXT_LENGTH = 200e6;

/** An entry is a game's number, and in so many low bits the cell of its next move or one of these. */
const MOVE_BITS = 9;
const PASSED = 510;
export const ENDED = 511;
export const RESULTS = ['black', 'white', 'draw', null] as const;

const ENTRIES_PER_BUCKET = 8;
const CROWDED = 2000;

export interface GameIndex extends GameList {
  /** This and the next two are by game. */
  readonly years: Uint16Array;
  readonly rules: Uint8Array;
  readonly results: Uint8Array;
  /** Two places in `names` for each game. */
  readonly players: Uint32Array;
  readonly names: readonly string[];
  /** Where each bucket's entries start. A key's low word picks the bucket. */
  readonly buckets: Uint32Array;
  /** The high word of each entry's key. */
  readonly checks: Int32Array;
  readonly entries: Int32Array;
  /**
   * For each crowded bucket, rows of a check, an entry and a count. A row stands for all the games
   * with that entry's next move, year, rule and result, so an opening costs no more with more games.
   */
  readonly crowds: ReadonlyMap<number, Int32Array>;
}

/** It takes time in proportion to the moves. `onProgress` gets a share from 0 to 1. */
export function buildIndex(
  given: readonly Source[],
  onProgress: (share: number) => void = () => {},
): Result<GameIndex, 'full'> {
  const { moveCount, ...games } = listGames(given);
  const count = gameCount(games);
  const length = games.pages.reduce((sum, page) => sum + page.length, 0);
  if (count > MAX_GAMES || moveCount > MAX_MOVES || length > MAX_TEXT_LENGTH) return err('full');
  const index = { ...games, ...columnsOf(games), ...tableOf(games, moveCount + count, onProgress) };
  return ok({ ...index, crowds: crowdsIn(index) });
}

export function gameOf(entry: number): number {
  return entry >> MOVE_BITS;
}

export function moveOf(entry: number): number {
  return entry & ENDED;
}

export function bucketOf({ low }: PositionKey, buckets: Uint32Array): number {
  return (low >>> 0) % (buckets.length - 1);
}

function columnsOf(games: GameList) {
  const count = gameCount(games);
  const years = new Uint16Array(count);
  const rules = new Uint8Array(count);
  const results = new Uint8Array(count);
  const players = new Uint32Array(2 * count);
  const names = new Map<string, number>();
  const placeOf = (name = ''): number => {
    if (!names.has(name)) names.set(name, names.size);
    return names.get(name) ?? 0;
  };
  for (let number = 0; number < count; number++) {
    const { info, rule, result } = gameAt(games, number);
    years[number] = dayOf(info) / 10_000;
    rules[number] = RULE_NAMES.indexOf(rule);
    results[number] = RESULTS.indexOf(result);
    players.set([placeOf(info.black), placeOf(info.white)], 2 * number);
  }
  return { years, rules, results, players, names: Array.from(names.keys(), searchable) };
}

/** A counting sort: one pass finds each bucket's size, and a second fills it. */
function tableOf(games: GameList, count: number, onProgress: (share: number) => void) {
  const buckets = new Uint32Array(Math.ceil(count / ENTRIES_PER_BUCKET) + 2);
  const checks = new Int32Array(count);
  const entries = new Int32Array(count);
  const pass = (done: number, visit: (bucket: number, check: number, entry: number) => void) => {
    for (let number = 0; number < gameCount(games); number++) {
      onProgress((done + number / gameCount(games)) / 2);
      forEachPosition(gameAt(games, number), (key, next) =>
        visit(bucketOf(key, buckets), key.high, (number << MOVE_BITS) | next),
      );
    }
  };
  pass(0, (bucket) => {
    buckets[bucket + 1] = (buckets[bucket + 1] ?? 0) + 1;
  });
  for (let bucket = 1; bucket < buckets.length; bucket++)
    buckets[bucket] = (buckets[bucket] ?? 0) + (buckets[bucket - 1] ?? 0);
  const free = buckets.slice();
  pass(1, (bucket, check, entry) => {
    const place = free[bucket] ?? 0;
    free[bucket] = place + 1;
    checks[place] = check;
    entries[place] = entry;
  });
  return { buckets, checks, entries };
}

function crowdsIn(index: Omit<GameIndex, 'crowds'>): Map<number, Int32Array> {
  const { buckets, checks, entries, years, rules, results } = index;
  const crowds = new Map<number, Int32Array>();
  for (let bucket = 0; bucket < buckets.length - 1; bucket++) {
    const [start, end] = [buckets[bucket] ?? 0, buckets[bucket + 1] ?? 0];
    if (end - start < CROWDED) continue;
    const rows = new Map<string, [check: number, entry: number, count: number]>();
    for (let place = start; place < end; place++) {
      const [check, entry] = [checks[place] ?? 0, entries[place] ?? 0];
      const game = gameOf(entry);
      const kind = `${check} ${moveOf(entry)} ${years[game]} ${rules[game]} ${results[game]}`;
      const row = rows.get(kind) ?? [check, entry, 0];
      row[2]++;
      rows.set(kind, row);
    }
    crowds.set(bucket, Int32Array.from(Array.from(rows.values()).flat()));
  }
  return crowds;
}

/** The next move is turned as the key turns the board. */
function forEachPosition(
  { size, pos, start }: StoredGame,
  visit: (key: PositionKey, next: number) => void,
): void {
  const grid = Grid.of(size);
  const hash = new PositionHash(size);
  for (const colour of ['black', 'white'] as const)
    for (const point of start?.[colour] ?? []) hash.toggle(grid.cellOf(point) ?? 0, colour);
  let toMove = start?.toMove ?? 'black';
  let passes = 0;
  for (const point of splitPos(pos)) {
    const key = hash.key(toMove);
    const cell = grid.cellOf(point);
    // After two passes, a position comes again.
    if (passes < 2)
      visit(key, cell === undefined ? PASSED : at(at(grid.images, key.orientation), cell));
    if (cell !== undefined) hash.toggle(cell, toMove);
    passes = cell === undefined ? passes + 1 : 0;
    toMove = opponent(toMove);
  }
  if (passes < 2) visit(hash.key(toMove), ENDED);
}
