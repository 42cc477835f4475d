import { err, ok, type Result } from '../../core/result.ts';
import { CONTEST_START, readContest } from './contest.ts';
import { GAME_LINK, idLinkIn, readLinks } from './links.ts';
import { MAX_RECORD_BYTES, type RecordRefusal, type Warn } from './problems.ts';
import { PSQ_START, readPsq } from './psq.ts';
import { type Draft, type Drafts, type Reading, type ReadOptions, readWith } from './reading.ts';
import { readScoresheets } from './scoresheet/reader.ts';
import { readSgf } from './sgf-reader.ts';
import { GAME_START } from './sgf-syntax.ts';
import { readYixin, YIXIN_START } from './yixin.ts';

/** Only `readRecords` has the parser for a text that starts so. */
export const XML_START = /^\s*<(?:\?xml|!--|database|games?\b)/;

/** Pasted text in any format but XML. Unlike `readRecords`, this is small enough for a page. */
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
  if (PSQ_START.test(text)) return readPsq(text);
  if (CONTEST_START.test(text)) return readContest(text);
  if (YIXIN_START.test(text)) return readYixin(text);
  if (GAME_LINK.test(text)) return readLinks(text);
  return ok(scoresheetsOrIdLink(text));
}

/** A scoresheet may well name the address that it came from, so that link counts only in other text. */
function* scoresheetsOrIdLink(text: string): Generator<Draft | RecordRefusal> {
  for (const read of readScoresheets(text))
    yield ('cause' in read && read.cause === 'unknownFormat' && idLinkIn(text)) || read;
}
