import { MAX_RECORD_BYTES, type RecordWarning } from '../../formats/records/problems.ts';
import { type FileOptions, readRecords } from '../../formats/records/read.ts';
import type { GameRecord } from '../../formats/records/record.ts';
import gomoku from '../../locales/en/gomoku.ts';
import records from '../../locales/en/records.ts';
import type { Texts } from '../../locales/texts.ts';
import { describeRecordRefusal, describeRecordWarning } from '../../phrases/records.ts';
import { BadInput, warn } from './bad-input.ts';
import { readUpTo } from './read-file.ts';

export const TEXTS: Pick<Texts, 'gomoku' | 'records'> = { gomoku, records };

export interface RecordFileOptions extends FileOptions {
  /** Only this game of the file, from 1. */
  readonly game?: number;
}

export async function readGames(
  file: string,
  options: RecordFileOptions,
  namesFile = false,
): Promise<readonly GameRecord[]> {
  // A link holds its game, and is never fetched.
  const isLink = /^https?:\/\//i.test(file);
  const bytes = isLink ? Buffer.from(file) : await readUpTo(MAX_RECORD_BYTES, file);
  const reading = readRecords(bytes, options);
  if (!reading.ok) throw new BadInput(`${file}: ${describeRecordRefusal(reading.error, TEXTS)}`);
  const { games, warnings } = reading.value;
  const { game = 0 } = options;
  if (game > games.length) throw new BadInput(`${file} has no game ${game}, only ${games.length}`);
  for (const warning of warnings)
    if (!game || (warning.game ?? game) === game) printWarning(warning, namesFile ? file : '');
  return game ? games.slice(game - 1, game) : games;
}

export function printWarning(warning: RecordWarning, file = ''): void {
  warn(`${file && `${file}: `}${describeRecordWarning(warning, TEXTS)}`);
}
