import { at } from '../../core/list.ts';
import { splitPos } from '../../games/gomoku/notation.ts';
import { lineAt, lineStartsIn, type Pages } from './pages.ts';
import { dayOf, identityOf, parseGame, type StoredGame } from './stored-game.ts';

/** What was opened at one time: a file, a zip, a folder, or a game played on this device. */
export interface Source {
  readonly id: string;
  readonly name: string;
  readonly pages: Pages;
}

export interface ListedSource extends Omit<Source, 'pages'> {
  readonly games: number;
  readonly pageCount: number;
}

/** The games of several sources, each counted once and numbered from the newest. */
export interface GameList {
  readonly sources: readonly ListedSource[];
  /** Those of every source, in order. */
  readonly pages: Pages;
  /** A page and a start for each game. */
  readonly places: Uint32Array;
}

/**
 * A game that two sources have counts once, as the earlier one has it. Within one source every game
 * counts, since engines and unnamed players do repeat whole games.
 */
export function listGames(given: readonly Source[]): GameList & { readonly moveCount: number } {
  const lines = readLines(given);
  const latest = new Set<number | undefined>();
  for (const line of keptLines(lines, (one, other) => other - one)) latest.add(lines.source[line]);
  // A file that is opened again takes its own place, unless it has lost some of its games.
  const isReplaced = given.map(
    (source, place) =>
      !latest.has(place) && given.some(({ name }, later) => later > place && name === source.name),
  );
  const ranks = given.map(({ name }, place) =>
    isReplaced[place] ? given.length : given.findIndex((each) => each.name === name),
  );
  const rankOf = (line: number): number => ranks[lines.source[line] ?? 0] ?? 0;
  const kept = keptLines(lines, (one, other) => rankOf(one) - rankOf(other) || one - other);
  const sources: ListedSource[] = [];
  const pages: Uint8Array[] = [];
  const firstPages = given.map(({ id, name, pages: own }, place) => {
    if (isReplaced[place]) return 0;
    sources.push({ id, name, games: at(lines.counts, place), pageCount: own.length });
    return pages.push(...own) - own.length;
  });
  kept.sort((one, other) => (lines.day[other] ?? 0) - (lines.day[one] ?? 0) || one - other);
  const places = new Uint32Array(2 * kept.length);
  let moveCount = 0;
  for (const [game, line] of kept.entries()) {
    places[2 * game] = at(firstPages, lines.source[line] ?? 0) + (lines.page[line] ?? 0);
    places[2 * game + 1] = lines.start[line] ?? 0;
    moveCount += lines.moves[line] ?? 0;
  }
  return { sources, pages, places, moveCount };
}

/** Gives back what a list was made from. */
export function sourcesOf({ sources, pages }: GameList): Source[] {
  const rest = [...pages];
  return sources.map(({ id, name, pageCount }) => ({ id, name, pages: rest.splice(0, pageCount) }));
}

export function gameCount({ places }: GameList): number {
  return places.length / 2;
}

export function gameAt({ pages, places }: GameList, number: number): StoredGame {
  return parseGame(lineAt(at(pages, places[2 * number] ?? 0), places[2 * number + 1] ?? 0));
}

/** A column for each thing that is known of a line. An object for each would take ten times the room. */
function readLines(sources: readonly Source[]) {
  const counts = sources.map(({ pages }) =>
    pages.reduce((sum, page) => sum + lineStartsIn(page).length, 0),
  );
  const total = counts.reduce((sum, count) => sum + count, 0);
  const column = (): Uint32Array => new Uint32Array(total);
  const lines = {
    ...{ counts, identity: new Float64Array(total) },
    ...{ source: column(), page: column(), start: column(), day: column(), moves: column() },
  };
  let line = 0;
  for (const [source, { pages }] of sources.entries()) {
    for (const [page, bytes] of pages.entries()) {
      for (const start of lineStartsIn(bytes)) {
        const game = parseGame(lineAt(bytes, start));
        lines.identity[line] = identityOf(game);
        lines.source[line] = source;
        lines.page[line] = page;
        lines.start[line] = start;
        lines.day[line] = dayOf(game.info);
        lines.moves[line++] = splitPos(game.pos).length;
      }
    }
  }
  return lines;
}

/** Of the lines that are one game, it keeps as many as any one source has, in the given order. */
function keptLines(
  { identity, source }: ReturnType<typeof readLines>,
  compare: (one: number, other: number) => number,
): Uint32Array {
  const order = source
    .map((_, line) => line)
    .sort((one, other) => (identity[one] ?? 0) - (identity[other] ?? 0) || compare(one, other));
  let [kept, inSource] = [0, 0];
  return order.filter((line, place) => {
    const before = order[place - 1] ?? -1;
    if (identity[before] !== identity[line]) kept = inSource = 0;
    else if (source[before] !== source[line]) inSource = 0;
    if (++inSource <= kept) return false;
    kept++;
    return true;
  });
}
