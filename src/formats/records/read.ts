import { err, type Result } from '../../core/result.ts';
import { decodeText } from '../text.ts';
import { isBinaryPos, readBinaryPos } from './binary-pos.ts';
import { decoderFor } from './decoder.ts';
import { MAX_RECORD_BYTES, type RecordRefusal, type Warn } from './problems.ts';
import { readAnyText } from './read-text.ts';
import { type Reading, type ReadOptions, readWith } from './reading.ts';
import { hasRenLibHeader, isHeaderlessRenLib, readRenLib } from './renlib.ts';

type Read = Result<Reading, RecordRefusal>;

/** SGF declares its encoding in the first node, which is looked for in this many bytes. */
const HEAD_BYTES = 20_000;

/** Any record file. The format is told by the content. */
export function readRecords(bytes: Uint8Array, options: ReadOptions = {}): Read {
  if (bytes.length > MAX_RECORD_BYTES) return err({ cause: 'tooBig' });
  const asLibrary = () => readWith((_, warn) => readRenLib(bytes, warn), options);
  if (hasRenLibHeader(bytes)) return asLibrary();
  const asText = readWith((size, warn) => readAnyText(decoded(bytes, warn), size, warn), options);
  // The formats with no signature come last, because some texts have their shape.
  if (asText.ok || !['unknownFormat', 'badMove', 'longLine'].includes(asText.error.cause)) {
    return asText;
  }
  if (isBinaryPos(bytes)) return readWith(() => readBinaryPos(bytes), options);
  return isHeaderlessRenLib(bytes) ? asLibrary() : asText;
}

/** Decoding comes before parsing: in GBK, Big5 and Shift JIS, a second byte can be `\` or `]`. */
function decoded(bytes: Uint8Array, warn: Warn): string {
  const head = decodeText(bytes.subarray(0, HEAD_BYTES), 'latin1');
  const declared = /CA\s*\[([^\]]{1,30})\]/.exec(head)?.[1];
  return decoderFor(bytes, declared, warn)(bytes);
}
