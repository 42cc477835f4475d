import { MAX_PROBLEMS, type Problem } from '../../formats/problems/problem.ts';

export interface Addition {
  readonly problems: readonly Problem[];
  readonly added: number;
  /** How many were in the set already, and how many found no room. */
  readonly known: number;
  readonly over: number;
}

export function withAdded(held: readonly Problem[], arriving: readonly Problem[]): Addition {
  const keyOf = ({ stones, title, flaw }: Problem): string => stones || `${flaw} ${title}`;
  const keys = new Set(held.map(keyOf));
  const unknown = arriving.filter((problem) => !keys.has(keyOf(problem)));
  // A repeat within a file keeps its row, so that the numbers stay those of the file.
  const fresh = unknown.map(
    (problem, place): Problem =>
      unknown.findIndex(({ stones }) => stones === problem.stones) < place && !problem.flaw
        ? { ...problem, puzzle: undefined, flaw: 'repeated' }
        : problem,
  );
  const problems = [...held, ...fresh].slice(0, Math.max(held.length, MAX_PROBLEMS));
  const added = problems.length - held.length;
  return { problems, added, known: arriving.length - fresh.length, over: fresh.length - added };
}

/** Puts a problem at a place, from 0. */
export function withInserted(held: readonly Problem[], problem: Problem, place: number): Problem[] {
  return [...held.slice(0, place), problem, ...held.slice(place)];
}

export function without(held: readonly Problem[], place: number): Problem[] {
  return held.filter((_, each) => each !== place);
}

/** Finds a problem that was at `lastPlace`, and may have moved since. Gives -1 if it is gone. */
export function placeOf(held: readonly Problem[], sought: Problem, lastPlace: number): number {
  const isSought = (each?: Problem): boolean =>
    each?.stones === sought.stones && each.title === sought.title;
  return isSought(held[lastPlace]) ? lastPlace : held.findIndex(isSought);
}
