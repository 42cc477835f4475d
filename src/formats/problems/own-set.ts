// A set as it is passed on, in a link or a file. It holds only proven puzzles, with their solutions.
import * as v from 'valibot';
import { err, ok, type Result } from '../../core/result.ts';
import { validated } from '../../core/validated.ts';
import { fieldsOf } from '../decks/json.ts';
import { formatToken, parseToken } from '../token.ts';
import { MAX_PROBLEMS, type Problem, type ProblemSet, tidyTitle } from './problem.ts';

const NAME = 'pairfive-puzzles';
const VERSION = 1;
const TOKEN = { version: VERSION, letter: 'p', maxBytes: 2 ** 20 };

const PuzzleSchema = v.object({ title: v.optional(v.string(), ''), puzzle: v.string() });
const SetSchema = v.object({
  title: v.string(),
  puzzles: v.pipe(v.array(v.unknown()), v.maxLength(MAX_PROBLEMS), v.array(PuzzleSchema)),
});

export function formatSetLink(set: ProblemSet): string {
  return formatToken(TOKEN, jsonOf(set));
}

export function parseSetLink(text: string): Result<ProblemSet, 'newerVersion' | 'damagedLink'> {
  const json = parseToken(TOKEN, text);
  const set = json.ok && setOf(json.value);
  return set ? ok(set) : err(json.ok ? 'damagedLink' : json.error);
}

export function formatSetFile(set: ProblemSet): string {
  return `${JSON.stringify({ format: NAME, version: VERSION, ...jsonOf(set) }, null, 2)}\n`;
}

/** Gives `undefined` for JSON that is not ours. */
export function readOwnSet(
  json: unknown,
): Result<ProblemSet, 'newerVersion' | 'damaged'> | undefined {
  const { format, version } = fieldsOf(json);
  if (format !== NAME) return undefined;
  if (Number(version) > VERSION) return err('newerVersion');
  const set = setOf(json);
  return set ? ok(set) : err('damaged');
}

function jsonOf({ title, problems }: ProblemSet): v.InferInput<typeof SetSchema> {
  const puzzles = problems.flatMap(({ title, puzzle }) =>
    puzzle ? { title: title || undefined, puzzle } : [],
  );
  return { title, puzzles };
}

function setOf(json: unknown): ProblemSet | undefined {
  const set = validated(SetSchema, json);
  const problemOf = ({ title, puzzle }: v.InferOutput<typeof PuzzleSchema>): Problem => ({
    title: tidyTitle(title),
    // A puzzle's stones stand between its kind and its solution.
    stones: puzzle.split(' ').slice(1, -1).join(' '),
    task: 'any',
    puzzle,
  });
  return set && { title: tidyTitle(set.title), problems: set.puzzles.map(problemOf) };
}
