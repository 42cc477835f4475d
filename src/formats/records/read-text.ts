import { err, type Result } from '../../core/result.ts';
import { readPosText } from './pos-text.ts';
import { MAX_RECORD_BYTES, type RecordRefusal, type Warn } from './problems.ts';
import { PSQ_START, readPsq } from './psq.ts';
import { type Drafts, type Reading, type ReadOptions, readWith } from './reading.ts';
import { readSgf } from './sgf-reader.ts';
import { GAME_START } from './sgf-syntax.ts';

/** Pasted SGF, psq, pos or links. Unlike `readRecords`, this also runs inside WeChat. */
export function readRecordText(
  text: string,
  options: ReadOptions = {},
): Result<Reading, RecordRefusal> {
  if (text.length > MAX_RECORD_BYTES) return err({ cause: 'tooBig' });
  return readWith((assumedSize, warn) => readAnyText(text, assumedSize, warn), options);
}

export function readAnyText(given: string, assumedSize: number, warn: Warn): Drafts {
  // A byte order mark, and the mark that ends a file under DOS.
  const text = given.replace(/^\ufeff/, '').replace(/\cZ\s*$/, '');
  if (!text.trim()) return err({ cause: 'empty' });
  if (GAME_START.test(text)) return readSgf(text, assumedSize, warn);
  return PSQ_START.test(text) ? readPsq(text) : readPosText(text);
}
