// A problem is a position that someone has set, before the engine has made a puzzle of it.
import * as v from 'valibot';

export const MAX_PROBLEMS = 1000;
export const MAX_FILE_BYTES = 8 * 2 ** 20;
export const MAX_TITLE_LENGTH = 80;

/** With `any`, the engine looks for a win, and failing that for a defence to a four or a three. */
export const TASKS = ['any', 'win', 'fours', 'defend', 'fouls'] as const;

/** Why a problem is no puzzle. The first six are found in the file, and the others by the engine. */
const FLAWS = [
  ...['otherTask', 'noStones', 'badStones', 'badSize', 'badRule', 'repeated'],
  ...['gameOver', 'noFouls', 'noThreat', 'noDefence', 'unproven'],
] as const;

export const ProblemSchema = v.object({
  title: v.string(),
  /** As `formatStones` writes them. It is empty if they could not be read. */
  stones: v.string(),
  task: v.picklist(TASKS),
  /** As `formatPuzzle` writes it. A problem with neither this nor a flaw waits to be checked. */
  puzzle: v.optional(v.string()),
  flaw: v.optional(v.picklist(FLAWS)),
  /** How many times the engine has been asked to search longer. */
  effort: v.optional(v.number()),
});

export type Problem = Readonly<v.InferOutput<typeof ProblemSchema>>;
export type Task = (typeof TASKS)[number];
export type Flaw = (typeof FLAWS)[number];

export interface ProblemSet {
  readonly title: string;
  readonly problems: readonly Problem[];
}

export function isUnchecked({ puzzle, flaw }: Problem): boolean {
  return puzzle === undefined && flaw === undefined;
}

/** One short line. A file's titles may hold HTML's line breaks. */
export function tidyTitle(title: string): string {
  const line = title.slice(0, 1000).replace(/<br\s*\/?>|\s+/gi, ' ');
  return Array.from(line.trim()).slice(0, MAX_TITLE_LENGTH).join('');
}
