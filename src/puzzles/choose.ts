import { at } from '../core/list.ts';
import { pick, type Random } from '../core/random.ts';
import { LISTINGS, type Listing } from './bank.ts';
import type { History } from './history.ts';

/** A puzzle this far below one's rating is solved about seven times in ten, repeats included. */
const EASIER_BY = 200;
/** Among the first puzzles, each solve in a row raises the aim, to find a strong player quickly. */
const SEARCH = { puzzles: 20, step: 170 };
/** The puzzle is drawn from this many of the nearest, so that the kinds vary. */
const SHORTLIST = 40;
const SHORTLIST_RANGE = 50;
/** A missed puzzle returns only after this many new ones. */
const NEW_BETWEEN = 2;

/** The daily puzzle suits anyone who has had the first lessons. */
const DAILY_RATINGS = { least: 800, most: 1500 };

/** Gives a missed puzzle that is due, else a new one near the rating, else the longest unseen. */
export function chooseNext(
  pool: readonly Listing[],
  history: History,
  now: number,
  random: Random,
): Listing | undefined {
  const unseen = pool.filter(({ id }) => history.lastTried(id) === undefined);
  const [due] = history.due(now).flatMap((id) => pool.find((each) => each.id === id) ?? []);
  if (due && (unseen.length === 0 || !hasJustRepeated(history))) return due;
  if (unseen.length === 0) return lowestFirst(pool, ({ id }) => history.lastTried(id) ?? 0)[0];
  const reach =
    history.ratedCount < SEARCH.puzzles ? SEARCH.step * Math.max(0, history.run - 1) : 0;
  const distance = ({ rating }: Listing): number =>
    Math.abs(rating - (history.rating - EASIER_BY + reach));
  const nearest = lowestFirst(unseen, distance).slice(0, SHORTLIST);
  const range = distance(at(nearest, 0)) + SHORTLIST_RANGE;
  return pick(
    nearest.filter((each) => distance(each) <= range),
    random,
  );
}

/** `day` counts calendar days, so everyone has the same puzzle on the same date. */
export function dailyPuzzle(day: number): Listing {
  const { least, most } = DAILY_RATINGS;
  const pool = lowestFirst(
    LISTINGS.filter(
      ({ rule, rating }) => rule === 'freestyle' && rating >= least && rating <= most,
    ),
    ({ id }) => Number.parseInt(id, 16),
  );
  return at(pool, Math.abs(day) % pool.length);
}

function hasJustRepeated({ tries }: History): boolean {
  return tries
    .slice(-NEW_BETWEEN)
    .some((latest) => tries.find(({ puzzle }) => puzzle === latest.puzzle) !== latest);
}

function lowestFirst(listings: readonly Listing[], keyOf: (each: Listing) => number): Listing[] {
  return listings.slice().sort((a, b) => keyOf(a) - keyOf(b));
}
