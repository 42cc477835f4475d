import { at } from '../../core/list.ts';
import { hasWords, searchable } from '../../core/search.ts';
import { PASS } from '../../games/gomoku/notation.ts';
import { Grid, standardMoveOn } from '../../games/gomoku/orientation.ts';
import type { Position } from '../../games/gomoku/position.ts';
import { keyOf, type PositionKey } from '../../games/gomoku/position-hash.ts';
import { RULE_NAMES, type Rule } from '../../games/gomoku/rules.ts';
import { bucketOf, ENDED, type GameIndex, gameOf, moveOf, RESULTS } from './game-index.ts';
import { gameAt } from './sources.ts';
import { dayOf, type StoredGame } from './stored-game.ts';

const FILTERED_OUT = 255;
/** Seeking one game takes about as long as going through so many entries. */
const FEW = 20;

export interface GameFilter {
  /** A whole name, or else words that a name has. */
  readonly player?: string;
  readonly firstYear?: number;
  readonly lastYear?: number;
  readonly rule?: Rule;
}

/** A game with no result counts only in `games`. */
export interface Tally {
  readonly games: number;
  readonly black: number;
  readonly white: number;
  readonly draw: number;
}

export interface PlayedMove extends Tally {
  readonly move: string;
}

export interface Exploration extends Tally {
  /** The most played comes first. */
  readonly moves: readonly PlayedMove[];
  /** The newest of the games. */
  readonly listed: readonly StoredGame[];
}

interface Filtered {
  readonly filter: string;
  /** By game. One that the filter leaves out has `FILTERED_OUT`. */
  readonly results: Uint8Array;
  /** The numbers of the others. */
  readonly games: Int32Array;
}

/** The last filter that each index was used with. */
const filtered = new WeakMap<GameIndex, Filtered>();

/** Finds the games that reach a position by any order of moves, in any orientation. */
export function explore(
  indexes: readonly GameIndex[],
  position: Pick<Position, 'board' | 'toMove'>,
  filter: GameFilter,
  listedCount: number,
): Exploration {
  const key = keyOf(position);
  const counts = new Uint32Array((ENDED + 1) * RESULTS.length);
  const listed = indexes
    .flatMap((index) => count(index, key, filter, counts, listedCount))
    .sort((one, other) => dayOf(other.info) - dayOf(one.info))
    .slice(0, listedCount);
  const grid = Grid.of(position.board.size);
  const played: PlayedMove[] = [];
  for (let code = ENDED - 1; code >= 0; code--) {
    const tally = tallyAt(counts, code);
    if (tally.games > 0)
      played.push({ move: grid.turnBack(grid.points[code] ?? PASS, key.orientation), ...tally });
  }
  const moves = joinMirrored(played, position);
  return { ...sumOf([...moves, tallyAt(counts, ENDED)]), moves, listed };
}

/** The share of the points that a colour took, from 0 to 1, or `null` if no game has a result. */
export function scoreOf(tally: Tally, colour: 'black' | 'white'): number | null {
  const decided = tally.black + tally.white + tally.draw;
  return decided > 0 ? (tally[colour] + tally.draw / 2) / decided : null;
}

/** Adds to the counts by next move and result, and gives the first games. */
function count(
  index: GameIndex,
  key: PositionKey,
  filter: GameFilter,
  counts: Uint32Array,
  listedCount: number,
): StoredGame[] {
  const { buckets, checks, entries } = index;
  const { results, games } = gamesUnder(filter, index);
  const bucket = bucketOf(key, buckets);
  const add = (check = 0, entry = 0, weight = 0): boolean => {
    const result = results[gameOf(entry)] ?? FILTERED_OUT;
    if (result === FILTERED_OUT || check !== key.high) return false;
    const slot = moveOf(entry) * RESULTS.length + result;
    counts[slot] = (counts[slot] ?? 0) + weight;
    return true;
  };
  // A crowd's rows do not tell its players apart.
  const crowd = filter.player ? undefined : index.crowds.get(bucket);
  for (let row = 0; crowd && row < crowd.length; row += 3)
    add(crowd[row], crowd[row + 1], crowd[row + 2]);
  const listed: StoredGame[] = [];
  const end = buckets[bucket + 1] ?? 0;
  const start = buckets[bucket] ?? 0;
  // A player's few games are sought among an opening's many, and not the other way round.
  const places =
    FEW * games.length < end - start ? placesOf(games, entries.subarray(start, end)) : undefined;
  for (let step = 0; step < (places?.length ?? end - start); step++) {
    const place = start + (places?.[step] ?? step);
    if (!add(checks[place], entries[place], crowd ? 0 : 1)) continue;
    if (listed.length < listedCount) listed.push(gameAt(index, gameOf(entries[place] ?? 0)));
    else if (crowd) break;
  }
  return listed;
}

/** Finds the entries of these games. Both are in the order of the games' numbers. */
function placesOf(games: Int32Array, entries: Int32Array): number[] {
  const places: number[] = [];
  let low = 0;
  for (const game of games) {
    for (let high = entries.length; low < high; ) {
      const middle = (low + high) >> 1;
      if (gameOf(entries[middle] ?? 0) < game) low = middle + 1;
      else high = middle;
    }
    while (gameOf(entries[low] ?? -1) === game) places.push(low++);
  }
  return places;
}

function gamesUnder(filter: GameFilter, index: GameIndex): Filtered {
  const cached = filtered.get(index);
  if (cached?.filter === JSON.stringify(filter)) return cached;
  const { years, rules, players } = index;
  const { player = '', rule } = filter;
  const hasYears = filter.firstYear !== undefined || filter.lastYear !== undefined;
  const { firstYear = hasYears ? 1 : 0, lastYear = Number.POSITIVE_INFINITY } = filter;
  const isWanted = namesLike(player, index.names);
  const results = index.results.map((result, game) => {
    const year = years[game] ?? 0;
    const isKept =
      year >= firstYear &&
      year <= lastYear &&
      (!rule || RULE_NAMES[rules[game] ?? 0] === rule) &&
      (isWanted[players[2 * game] ?? 0] || isWanted[players[2 * game + 1] ?? 0]);
    return isKept ? result : FILTERED_OUT;
  });
  const games = new Int32Array(results.length)
    .map((_, game) => game)
    .filter((game) => results[game] !== FILTERED_OUT);
  const found = { filter: JSON.stringify(filter), results, games };
  filtered.set(index, found);
  return found;
}

/** Where there is a player called Ann, "Ann" does not also mean Anna. */
function namesLike(typed: string, names: readonly string[]): boolean[] {
  const wanted = searchable(typed).trim();
  const words = wanted.split(/[\s,]+/);
  const isWhole = wanted !== '' && names.includes(wanted);
  return names.map((name) => (isWhole ? name === wanted : hasWords(name, words)));
}

function tallyAt(counts: Uint32Array, code: number): Tally {
  const start = code * RESULTS.length;
  const [black, white, draw] = [counts[start] ?? 0, counts[start + 1] ?? 0, counts[start + 2] ?? 0];
  return { games: black + white + draw + (counts[start + 3] ?? 0), black, white, draw };
}

/** Moves that the position's own symmetry makes alike are one move, named as it was most played. */
function joinMirrored(
  played: readonly PlayedMove[],
  { board }: Pick<Position, 'board'>,
): PlayedMove[] {
  const grid = Grid.of(board.size);
  const standardMove = standardMoveOn(board);
  const byGames = (one: PlayedMove, other: PlayedMove): number =>
    other.games - one.games || (grid.cellOf(other.move) ?? -1) - (grid.cellOf(one.move) ?? -1);
  const groups = new Map<string, PlayedMove[]>();
  for (const each of [...played].sort(byGames)) {
    const name = standardMove(each.move);
    groups.set(name, [...(groups.get(name) ?? []), each]);
  }
  return Array.from(groups.values(), (group) => ({
    move: at(group, 0).move,
    ...sumOf(group),
  })).sort(byGames);
}

function sumOf(tallies: readonly Tally[]): Tally {
  const sum = (name: keyof Tally): number => tallies.reduce((total, each) => total + each[name], 0);
  return { games: sum('games'), black: sum('black'), white: sum('white'), draw: sum('draw') };
}
