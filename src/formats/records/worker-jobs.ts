import { strToU8 } from 'fflate';
import { err, ok, type Result } from '../../core/result.ts';
import type { Rule } from '../../games/gomoku/rules.ts';
import { gameIn, type PackedReading, RECORD_JOBS, readPacked, withGame } from './jobs.ts';
import { mergeGames } from './merge.ts';
import type { RecordRefusal, RecordWarning } from './problems.ts';
import { readRecords } from './read.ts';
import { applyRule, isEmptyRecord } from './record.ts';

/** A file's name, with its bytes or with the text that was pasted. */
export type NamedContent = readonly [name: string, content: Uint8Array | string];

type PackedMerge = Result<
  {
    readonly packed: Uint8Array;
    /** How many games were merged. It is 0 if they added nothing. */
    readonly count: number;
    readonly warnings: readonly RecordWarning[];
  },
  RecordRefusal & { readonly file?: string }
>;

/** A worker also has the decoder and the XML parser, which are too large for a page. */
export const WORKER_JOBS = {
  ...RECORD_JOBS,
  readFile,
  readText: (text: string): PackedReading => readFile(strToU8(text), 'utf-8'),
  merge,
};

export type RecordJobs = typeof WORKER_JOBS;

function readFile(bytes: Uint8Array, encoding?: string): PackedReading {
  return readPacked((options) => readRecords(bytes, { ...options, encoding }));
}

/** Merges every game of the files into one game of a study, or none if a file is refused. */
function merge(
  packed: Uint8Array,
  place: number,
  rule: Rule | undefined,
  files: readonly NamedContent[],
): PackedMerge {
  const own = applyRule(gameIn(packed, place), rule);
  // An empty board has no size or rule worth keeping.
  const games = isEmptyRecord(own) ? [] : [own];
  const warnings: RecordWarning[] = [];
  const names = games.map(() => '');
  for (const [file, content] of files) {
    const size = games[0]?.size;
    const reading =
      typeof content === 'string'
        ? readRecords(strToU8(content), { size, encoding: 'utf-8' })
        : readRecords(content, { size });
    if (!reading.ok) return err({ ...reading.error, file });
    for (const game of reading.value.games) names[games.push(game) - 1] = file;
    warnings.push(...reading.value.warnings);
  }
  const merged = mergeGames(games);
  if (!merged.ok) return err({ ...merged.error, file: names[merged.error.game] });
  warnings.push(...merged.value.warnings);
  const grown = withGame(packed, place, merged.value.record);
  const count = grown.length === packed.length ? 0 : games.filter((game) => game !== own).length;
  return ok({ packed: grown, count, warnings });
}
