import { unique } from '../core/list.ts';

/** A pair as the looks of its two sides. */
export type Link = readonly [string, string];

/** Faces among which any `a` goes with any `b`. Twins have the same face as both. */
interface Group {
  readonly a: readonly string[];
  readonly b: readonly string[];
}

/**
 * Gathers pairs for one board, on which every right answer is accepted, no wrong one is, and no
 * order of matching can leave cards over. That holds if the faces fall into whole groups, so
 * "make a cake", "make a mistake" and "bake a cake" never all share a board.
 */
export class Groups {
  private groups: readonly Group[] = [];
  private readonly partners = new Map<string, Set<string>>();

  /** `links` are all the pairs of the deck. */
  constructor(links: readonly Link[]) {
    for (const [a, b] of links) {
      this.partners.set(a, (this.partners.get(a) ?? new Set<string>()).add(b));
      this.partners.set(b, (this.partners.get(b) ?? new Set<string>()).add(a));
    }
  }

  /** Adds a pair to the board, unless it clashes with those already there. */
  admit([a, b]: Link): boolean {
    const isTouched = (group: Group): boolean =>
      [...group.a, ...group.b].some(
        (face) => face === a || face === b || this.goWith(face, a) || this.goWith(face, b),
      );
    const touched = this.groups.filter(isTouched);
    // The new pair may be the other way round, as "cold, hot" is after "hot, cold".
    const merged = [
      { a: [a], b: [b] },
      { a: [b], b: [a] },
    ]
      .map((added) => merge([...touched, added]))
      .find((group) => this.isWhole(group));
    if (merged) this.groups = [...this.groups.filter((group) => !touched.includes(group)), merged];
    return merged !== undefined;
  }

  /** The group of an admitted pair, and whether the pair is the other way round in it. */
  placeOf([a]: Link): { group: number; isReversed: boolean } {
    const group = this.groups.findIndex((each) => each.a.includes(a) || each.b.includes(a));
    return { group, isReversed: !this.groups[group]?.a.includes(a) };
  }

  private isWhole({ a, b }: Group): boolean {
    if (a.some((face) => b.includes(face))) return a.length === 1 && b.length === 1;
    const areStrangers = (faces: readonly string[]): boolean =>
      faces.every((one) => faces.every((other) => one === other || !this.goWith(one, other)));
    return (
      a.every((one) => b.every((other) => this.goWith(one, other))) && [a, b].every(areStrangers)
    );
  }

  private goWith(one: string, other: string): boolean {
    return this.partners.get(one)?.has(other) ?? false;
  }
}

function merge(groups: readonly Group[]): Group {
  return {
    a: unique(groups.flatMap(({ a }) => a)),
    b: unique(groups.flatMap(({ b }) => b)),
  };
}
