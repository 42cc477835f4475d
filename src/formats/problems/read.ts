import { parseJson } from '../../core/json.ts';
import { err, ok, type Result } from '../../core/result.ts';
import type { Rule } from '../../games/gomoku/rules.ts';
import { isWithinLimits } from '../decks/json.ts';
import { lineOfJsonError } from '../json-syntax.ts';
import type { RecordRefusal, RecordWarning } from '../records/problems.ts';
import { readRecords } from '../records/read.ts';
import { decodeText, detectEncoding } from '../text.ts';
import { problemsIn } from './from-record.ts';
import { readOwnSet } from './own-set.ts';
import { entriesOf, readPlayersJson } from './players-json.ts';
import { MAX_FILE_BYTES, MAX_PROBLEMS, type ProblemSet } from './problem.ts';

/** A comment before it is then named as the fault. A record's tags, such as `[Black "…"]`, also start with a bracket. */
const JSON_START = /^(?:\s*(?:\/\/|```).*\n)*\s*(\{\s*["}]|\[\s*[[{\]"])/;
const HEAD_LENGTH = 200;

export type SetRefusal =
  | 'tooBig'
  | 'tooMany'
  | 'noProblems'
  | 'damaged'
  | 'newerVersion'
  | { readonly badJsonOnLine: number }
  | RecordRefusal;

export interface SetReading extends ProblemSet {
  readonly warnings: readonly RecordWarning[];
}

/** Reads puzzle JSON or any game record. `rule` is for a record that states none. */
export function readProblems(bytes: Uint8Array, rule: Rule): Result<SetReading, SetRefusal> {
  if (bytes.length > MAX_FILE_BYTES) return err('tooBig');
  const text = decodeText(bytes, detectEncoding(bytes));
  if (!JSON_START.test(text.slice(0, HEAD_LENGTH))) return fromRecords(bytes, rule);
  const set = isWithinLimits(text) ? fromJson(text) : err('tooBig');
  return set.ok ? ok({ ...set.value, warnings: [] }) : set;
}

function fromJson(text: string): Result<ProblemSet, SetRefusal> {
  const json = parseJson(text);
  if (json === undefined) return err({ badJsonOnLine: lineOfJsonError(text) ?? 1 });
  const entries = entriesOf(json);
  if (entries && entries.length > MAX_PROBLEMS) return err('tooMany');
  return (
    readOwnSet(json) ?? (entries?.length ? ok(readPlayersJson(json, entries)) : err('noProblems'))
  );
}

function fromRecords(bytes: Uint8Array, rule: Rule): Result<SetReading, SetRefusal> {
  const reading = readRecords(bytes);
  if (!reading.ok) return reading;
  const { games, warnings } = reading.value;
  const problems = [];
  for (const game of games) {
    problems.push(...problemsIn(game.stated.rule ? game : { ...game, rule }));
    if (problems.length > MAX_PROBLEMS) return err('tooMany');
  }
  return ok({ title: '', problems, warnings });
}
