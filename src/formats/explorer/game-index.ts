// A hash table from each position to the games that reach it, in arrays that a database can hold.
import { at, range } from '../../core/list.ts';
import { err, ok, type Result } from '../../core/result.ts';
import { searchable } from '../../core/search.ts';
import { opponent } from '../../games/gomoku/board.ts';
import { splitPos } from '../../games/gomoku/notation.ts';
import { Grid } from '../../games/gomoku/orientation.ts';
import { PositionHash, type PositionKey } from '../../games/gomoku/position-hash.ts';
import { RULE_NAMES } from '../../games/gomoku/rules.ts';
import { MAX_GAMES, MAX_MOVES } from '../records/problems.ts';
import { dayOf, identityOf, parseGame, type StoredGame } from './stored-game.ts';

/** Of all the games' lines together. */
export const MAX_TEXT_LENGTH = 200e6;

/** An entry is a game's number times `MOVE_CODES`, plus the cell of its next move or one of these. */
export const MOVE_CODES = 512;
export const PASSED = 510;
export const ENDED = 511;
export const RESULTS = ['black', 'white', 'draw', null] as const;

const ENTRIES_PER_BUCKET = 8;

/** What was opened at one time: a file, a zip, a folder, or a game played on this device. */
export interface Source<Games> {
  readonly id: string;
  readonly name: string;
  readonly games: Games;
}

export interface GameIndex {
  /** Each lists the numbers of its games. Two sources may share a game. */
  readonly sources: readonly Source<Uint32Array>[];
  /** The games' lines, newest first. The columns below are by game too. */
  readonly games: readonly string[];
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
  readonly entries: Uint32Array;
}

/** It takes time in proportion to the moves. `onProgress` gets a share from 0 to 1. */
export function buildIndex(
  given: readonly Source<readonly string[]>[],
  onProgress: (share: number) => void = () => {},
): Result<GameIndex, 'full'> {
  const { games, sources, moveCount } = distinctGames(given);
  const length = games.reduce((sum, line) => sum + line.length, 0);
  if (games.length > MAX_GAMES || moveCount > MAX_MOVES || length > MAX_TEXT_LENGTH)
    return err('full');
  const table = tableOf(games, moveCount + games.length, onProgress);
  return ok({ sources, games, ...columnsOf(games), ...table });
}

/** Gives back what an index was built from. */
export function sourcesOf({
  sources,
  games,
}: Pick<GameIndex, 'sources' | 'games'>): Source<string[]>[] {
  return sources.map((each) => ({ ...each, games: Array.from(each.games, (n) => at(games, n)) }));
}

export function bucketOf({ low }: PositionKey, buckets: Uint32Array): number {
  return (low >>> 0) % (buckets.length - 1);
}

/**
 * A game that two sources have is kept once, as the later one has it. Within one source every game
 * counts, since engines and unnamed players do repeat whole games.
 */
function distinctGames(given: readonly Source<readonly string[]>[]) {
  const known = new Map<string, { line: string; day: number; number: number }>();
  let moveCount = 0;
  const sources = given.map((source) => {
    const copies = new Map<string, number>();
    const games = source.games.map((line) => {
      const game = parseGame(line);
      const identity = identityOf(game);
      const copy = (copies.get(identity) ?? 0) + 1;
      copies.set(identity, copy);
      const key = copy > 1 ? `${identity} ${copy}` : identity;
      if (!known.has(key)) moveCount += splitPos(game.pos).length;
      const kept = known.get(key) ?? { line, day: dayOf(game.info), number: 0 };
      known.set(key, Object.assign(kept, { line }));
      return kept;
    });
    return { ...source, games };
  });
  const sorted = Array.from(known.values()).sort((one, other) => other.day - one.day);
  for (const [number, game] of sorted.entries()) game.number = number;
  const numbered = sources.map((each) => ({
    ...each,
    games: Uint32Array.from(each.games, ({ number }) => number),
  }));
  return {
    games: sorted.map(({ line }) => line),
    sources: numbered.filter((each, place) => !numbered.slice(place + 1).some(replaces(each))),
    moveCount,
  };
}

/** A file that is opened again takes its own place, unless it has lost some of its games. */
function replaces(earlier: Source<Uint32Array>): (later: Source<Uint32Array>) => boolean {
  return (later) => {
    if (later.name !== earlier.name) return false;
    const games = new Set(later.games);
    return earlier.games.every((game) => games.has(game));
  };
}

function columnsOf(games: readonly string[]) {
  const years = new Uint16Array(games.length);
  const rules = new Uint8Array(games.length);
  const results = new Uint8Array(games.length);
  const players = new Uint32Array(2 * games.length);
  const names = new Map<string, number>();
  const placeOf = (name = ''): number => {
    if (!names.has(name)) names.set(name, names.size);
    return names.get(name) ?? 0;
  };
  for (const [number, line] of games.entries()) {
    const { info, rule, result } = parseGame(line);
    years[number] = dayOf(info) / 10_000;
    rules[number] = RULE_NAMES.indexOf(rule);
    results[number] = RESULTS.indexOf(result);
    players.set([placeOf(info.black), placeOf(info.white)], 2 * number);
  }
  return { years, rules, results, players, names: Array.from(names.keys(), searchable) };
}

/** A counting sort: one pass finds each bucket's size, and a second fills it. */
function tableOf(games: readonly string[], count: number, onProgress: (share: number) => void) {
  const buckets = new Uint32Array(Math.ceil(count / ENTRIES_PER_BUCKET) + 2);
  const checks = new Int32Array(count);
  const entries = new Uint32Array(count);
  const pass = (done: number, visit: (bucket: number, check: number, entry: number) => void) => {
    for (const [number, line] of games.entries()) {
      onProgress((done + number / games.length) / 2);
      forEachPosition(parseGame(line), (key, next) =>
        visit(bucketOf(key, buckets), key.high, number * MOVE_CODES + next),
      );
    }
  };
  pass(0, (bucket) => {
    buckets[bucket + 1] = (buckets[bucket + 1] ?? 0) + 1;
  });
  for (const bucket of range(buckets.length - 1))
    buckets[bucket + 1] = (buckets[bucket + 1] ?? 0) + (buckets[bucket] ?? 0);
  const free = buckets.slice();
  pass(1, (bucket, check, entry) => {
    const place = free[bucket] ?? 0;
    free[bucket] = place + 1;
    checks[place] = check;
    entries[place] = entry;
  });
  return { buckets, checks, entries };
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
  for (const point of splitPos(pos)) {
    const key = hash.key(toMove);
    const cell = grid.cellOf(point);
    visit(key, cell === undefined ? PASSED : at(at(grid.images, key.orientation), cell));
    if (cell !== undefined) hash.toggle(cell, toMove);
    toMove = opponent(toMove);
  }
  visit(hash.key(toMove), ENDED);
}
