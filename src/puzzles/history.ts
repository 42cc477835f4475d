// What one person's tries add up to: a rating, the puzzles that are solved, and those to come back to.
import glicko2 from 'glicko2-lite';

const MINUTE_MS = 60_000;
/** For this long after a miss the answer is still in mind, so a solve does not count. */
const MEMORY_MS = 10 * MINUTE_MS;
/** A missed puzzle returns after that and this many others, or else the next day. */
const TRIES_BETWEEN = 5;
const NEXT_DAY_MS = 12 * 60 * MINUTE_MS;

/** A newcomer starts low, so that the first puzzles are kind, and very unsure, so as to rise fast. */
const NEWCOMER = { rating: 800, rd: 500, vol: 0.06 };
/** At this rating one already gets the easiest puzzles. */
const LOWEST_RATING = 400;
const PROVISIONAL_PUZZLES = 10;
/** How far a puzzle's estimated rating is trusted. */
const PUZZLE_DEVIATION = 100;

export interface Try {
  readonly puzzle: string;
  readonly at: number;
  /** It was finished with no wrong move and no help. */
  readonly isSolved: boolean;
  /** The puzzle's rating. Only the bank's puzzles have one. */
  readonly rating?: number;
}

/** How one puzzle stands. */
interface Standing {
  readonly isSolved: boolean;
  /** Of the latest try that counted. */
  readonly at: number;
  readonly place: number;
  readonly isRated: boolean;
  /** What that try did to the rating. */
  readonly change: number;
}

export class History {
  /** How many rated puzzles have been tried. */
  ratedCount = 0;
  /** How many of the latest rated puzzles were solved in a row. */
  run = 0;
  private strength = NEWCOMER;
  private readonly standings = new Map<string, Standing>();

  /** The earliest try comes first. */
  constructor(readonly tries: readonly Try[]) {
    for (const [place, each] of tries.entries()) this.add(each, place);
  }

  get rating(): number {
    return Math.round(this.strength.rating);
  }

  /** The first puzzles move the rating by hundreds of points, which says little. */
  get isProvisional(): boolean {
    return this.ratedCount < PROVISIONAL_PUZZLES;
  }

  get solved(): string[] {
    return Array.from(this.standings.keys()).filter((id) => this.isSolved(id));
  }

  isSolved(id: string): boolean {
    return this.standings.get(id)?.isSolved ?? false;
  }

  /** It is `undefined` for a puzzle that was never tried. */
  lastTried(id: string): number | undefined {
    return this.standings.get(id)?.at;
  }

  ratingChange(id: string): number {
    return this.standings.get(id)?.change ?? 0;
  }

  /** Whether a solve would count, which it does not just after a miss. */
  wouldCount(id: string, now: number): boolean {
    const standing = this.standings.get(id);
    return !standing || standing.isSolved || Math.abs(now - standing.at) >= MEMORY_MS;
  }

  /** The bank's missed puzzles whose time has come, the oldest first. */
  due(now: number): string[] {
    const isDue = ([id, { isSolved, isRated, at, place }]: [string, Standing]): boolean =>
      isRated &&
      !isSolved &&
      this.wouldCount(id, now) &&
      (this.tries.length - place > TRIES_BETWEEN || now - at >= NEXT_DAY_MS);
    return Array.from(this.standings)
      .filter(isDue)
      .sort(([, one], [, other]) => one.at - other.at)
      .map(([id]) => id);
  }

  /** Only a first try is rated, and nothing takes a solve away. */
  private add({ puzzle, at, isSolved, rating }: Try, place: number): void {
    const earlier = this.standings.get(puzzle);
    const before = this.rating;
    if (!earlier && rating !== undefined) {
      const { strength } = this;
      const result: [number, number, number] = [rating, PUZZLE_DEVIATION, isSolved ? 1 : 0];
      const next = glicko2(strength.rating, strength.rd, strength.vol, [result]);
      this.strength = { ...next, rating: Math.max(LOWEST_RATING, next.rating) };
      this.ratedCount++;
      this.run = isSolved ? this.run + 1 : 0;
    }
    const counts = !isSolved || this.wouldCount(puzzle, at);
    this.standings.set(puzzle, {
      isSolved: (isSolved && counts) || this.isSolved(puzzle),
      at: counts || !earlier ? at : earlier.at,
      place,
      isRated: rating !== undefined,
      change: this.rating - before,
    });
  }
}
