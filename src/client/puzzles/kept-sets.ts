import * as v from 'valibot';
import { validated } from '../../core/validated.ts';
import { isUnchecked, ProblemSchema, type ProblemSet } from '../../formats/problems/problem.ts';
import type { Texts } from '../../locales/texts.ts';
import { type Puzzle, parsePuzzle } from '../../puzzles/puzzle.ts';
import type { App } from '../shell/app.ts';
import type { Description } from '../shell/description.ts';
import type { Item } from '../shell/item.ts';

/** The kind of a set's item. The item's name is the set's title. */
export const SET = 'set';

const SetSchema = v.object({
  problems: v.array(ProblemSchema),
  /** It came from a link or a file, and opens to be solved, without its answers in sight. */
  isReceived: v.optional(v.boolean()),
});

export interface TitledPuzzle {
  readonly title: string;
  readonly puzzle: Puzzle;
}

export function setIn({ name, data }: Item): ProblemSet | undefined {
  const set = validated(SetSchema, data);
  return set && { title: name, problems: set.problems };
}

export function keptSet({ collection }: App, id: string): ProblemSet | undefined {
  const item = collection.get(id);
  return item?.kind === SET && item.deletedAt === null ? setIn(item) : undefined;
}

export function keepSet({ collection }: App, id: string, { title, problems }: ProblemSet): void {
  collection.save({ id, kind: SET, name: title, data: { problems } });
}

/**
 * Keeps a set that someone has passed on, and gives its id. One that the device has is not kept
 * twice, and a corrected one takes the place of the one before.
 */
export function receiveSet({ collection, host }: App, set: ProblemSet): string {
  const idsOf = (each: ProblemSet | undefined): string[] =>
    each ? puzzlesOf(each).map(({ puzzle }) => puzzle.id) : [];
  const ids = idsOf(set);
  const kept = collection.list(SET);
  const same = kept.find((item) => `${idsOf(setIn(item))}` === `${ids}`);
  const isEarlier = (item: Item): boolean =>
    isReceived(item) &&
    item.name === set.title &&
    idsOf(setIn(item)).some((id) => ids.includes(id));
  const id = (same ?? kept.find(isEarlier))?.id ?? host.newId();
  const data = { problems: set.problems, isReceived: true };
  if (!same) collection.save({ id, kind: SET, name: set.title, data });
  return id;
}

function isReceived({ data }: Item): boolean {
  return Object(data).isReceived === true;
}

/** The proven puzzles. One that a set has twice counts once. */
export function puzzlesOf({ problems }: ProblemSet): TitledPuzzle[] {
  const byId = new Map<string, TitledPuzzle>();
  for (const { title, puzzle: text } of problems) {
    const puzzle = parsePuzzle(text ?? '');
    if (puzzle && !byId.has(puzzle.id)) byId.set(puzzle.id, { title, puzzle });
  }
  return Array.from(byId.values());
}

/** It needs the words of `progress`. */
export function describeSet(item: Item, { progress }: Texts): Description | undefined {
  const { problems } = setIn(item) ?? {};
  if (!problems) return undefined;
  const ready = problems.filter(({ puzzle }) => puzzle).length;
  return {
    title: progress.untitledSet,
    details: [],
    route: { page: isReceived(item) ? 'puzzles' : 'sets', query: { set: item.id } },
    outcome: () => progress.puzzleCount(ready, problems.filter(isUnchecked).length),
  };
}
