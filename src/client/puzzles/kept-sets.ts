import * as v from 'valibot';
import { fingerprint } from '../../core/fingerprint.ts';
import { validated } from '../../core/validated.ts';
import { ProblemSchema, type ProblemSet } from '../../formats/problems/problem.ts';
import type { Texts } from '../../locales/texts.ts';
import { type Puzzle, parsePuzzle } from '../../puzzles/puzzle.ts';
import type { App } from '../shell/app.ts';
import type { Description } from '../shell/description.ts';
import type { Item } from '../shell/item.ts';

/** The kind of a set's item. The item's name is the set's title. */
export const SET = 'set';

const SetSchema = v.object({ problems: v.array(ProblemSchema) });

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

/** Keeps a set that came in a link, unless the device has it, as its maker's has. */
export function keepIfNew(app: App, set: ProblemSet): void {
  const contentOf = (each: ProblemSet | undefined): string =>
    fingerprint(`${each?.problems.flatMap(({ puzzle }) => puzzle ?? [])}`);
  const content = contentOf(set);
  const isKept = app.collection.list(SET).some((item) => contentOf(setIn(item)) === content);
  if (!isKept) keepSet(app, app.host.newId(), set);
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
  const count = setIn(item)?.problems.filter(({ puzzle }) => puzzle).length;
  if (count === undefined) return undefined;
  return {
    title: progress.untitledSet,
    details: [],
    route: { page: 'sets', query: { set: item.id } },
    outcome: () => progress.puzzleCount(count),
  };
}
