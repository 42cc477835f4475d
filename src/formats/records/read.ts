import { strFromU8 } from 'fflate';
import { err, type Result } from '../../core/result.ts';
import { createDecoder, decodeText } from '../text.ts';
import { isBinaryPos, readBinaryPos } from './binary-pos.ts';
import { CONTEST_START } from './contest.ts';
import { guessEncoding } from './encoding.ts';
import { gameHolder } from './line-record.ts';
import { MAX_RECORD_BYTES, type RecordRefusal, type Warn } from './problems.ts';
import { readAnyText, XML_START } from './read-text.ts';
import {
  type Drafts,
  type Hold,
  type Reader,
  type Reading,
  type ReadOptions,
  readAndHold,
} from './reading.ts';
import type { GameRecord } from './record.ts';
import { readRenjuNet } from './renjunet.ts';
import { hasRenLibHeader, isHeaderlessRenLib, readRenLib } from './renlib.ts';

type Read<Held = GameRecord> = Result<Reading<Held>, RecordRefusal>;

export interface FileOptions extends ReadOptions {
  /** One of `ENCODINGS`. It overrides what the file declares. */
  readonly encoding?: string;
}

/** A file's format and encoding are looked for in this many bytes. */
const HEAD_BYTES = 20_000;
const CHUNK_BYTES = 2 ** 16;
const DECLARATION = /CA\s*\[([^\]]{1,30})\]|^<\?xml[^>]*encoding=["']([\w-]{1,30})/;

/** Any record file. The format is told by the content. */
export function readRecords(bytes: Uint8Array, options: FileOptions = {}): Read {
  return readRecordsAs(bytes, options, gameHolder());
}

/** Keeps only what `hold` makes of each game, so that the games' trees never add up. */
export function readRecordsAs<Held>(
  bytes: Uint8Array,
  options: FileOptions,
  hold: Hold<Held>,
): Read<Held> {
  if (bytes.length > MAX_RECORD_BYTES) return err({ cause: 'tooBig' });
  const { encoding } = options;
  const read = (reader: Reader): Read<Held> => readAndHold(reader, options, hold);
  const asLibrary = () => read((_, warn) => readRenLib(bytes, encoding, warn));
  if (hasRenLibHeader(bytes)) return asLibrary();
  const asText = read((size, warn) => readDecoded(bytes, encoding, size, warn));
  // The formats with no signature come last, because some texts have their shape.
  if (asText.ok || !['unknownFormat', 'badMove', 'longLine'].includes(asText.error.cause)) {
    return asText;
  }
  if (isBinaryPos(bytes)) return read(() => readBinaryPos(bytes));
  return isHeaderlessRenLib(bytes) ? asLibrary() : asText;
}

/** Decoding comes before parsing: in GBK, Big5 and Shift JIS, a second byte can be `\` or `]`. */
function readDecoded(
  bytes: Uint8Array,
  chosen: string | undefined,
  assumedSize: number,
  warn: Warn,
): Drafts {
  const head = bytes.subarray(0, HEAD_BYTES);
  const encoding = chosen ?? guessEncoding(bytes, declaredIn(decodeText(head, 'latin1')), warn);
  return XML_START.test(decodeText(head, encoding))
    ? readRenjuNet(decodedChunks(bytes, encoding), warn)
    : readAnyText(decodedWhole(bytes, encoding), assumedSize, warn);
}

/** The contest's programs write GBK, and its files have too little text to tell that by. */
function declaredIn(head: string): string | undefined {
  const [, inSgf, inXml] = DECLARATION.exec(head) ?? [];
  return inSgf ?? inXml ?? (CONTEST_START.test(head) ? 'gbk' : undefined);
}

/** In a browser, iconv-lite takes many times the memory of its input, and `TextDecoder` none. */
function decodedWhole(bytes: Uint8Array, encoding: string): string {
  return encoding === 'utf-8'
    ? strFromU8(bytes)
    : Array.from(decodedChunks(bytes, encoding)).join('');
}

function* decodedChunks(bytes: Uint8Array, encoding: string): Generator<string> {
  const decoder = createDecoder(encoding);
  for (let start = 0; start < bytes.length; start += CHUNK_BYTES)
    yield decoder.write(bytes.subarray(start, start + CHUNK_BYTES));
  yield decoder.end() ?? '';
}
