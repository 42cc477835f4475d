// Bytes become text here. The two libraries are large, so a browser imports this module only once
// a file is opened, and WeChat never does.
import iconv from 'iconv-lite';
import { chardet } from 'jschardet';
import { ENCODINGS } from './encodings.ts';

/** jschardet's names that differ from ours. */
const NAMES = new Map([
  ['ascii', 'utf-8'],
  ['utf-8-sig', 'utf-8'],
  ['utf-16-le', 'utf-16le'],
  ['utf-16-be', 'utf-16be'],
  ['gb18030', 'gbk'],
  ['cp932', 'shift_jis'],
  ['cp949', 'euc-kr'],
]);
/** With every encoding to choose from, jschardet reads short texts wrongly more often. */
const CANDIDATES = [...ENCODINGS, ...NAMES.keys()];
const UNICODE = CANDIDATES.filter((name) => ourName(name).startsWith('utf'));
/** Programs declare these whatever their text is in. Latin-1 is SGF's default. */
const DEFAULTS = /^(utf-|iso-8859-1$)/;

export interface Decoder {
  write(bytes: Uint8Array): string;
  end(): string | undefined;
}

/**
 * Gives jschardet's choice. A file that declares a legacy encoding is in that one, or has since
 * been saved as Unicode, so only those are candidates.
 */
export function detectEncoding(bytes: Uint8Array, declared?: string): string {
  const isLegacy = declared && !DEFAULTS.test(declared);
  const options = isLegacy
    ? { includeEncodings: [...UNICODE, declared], noMatchEncoding: declared }
    : { includeEncodings: declared ? [...CANDIDATES, declared] : CANDIDATES };
  return ourName(chardet.detect(bytes, options).encoding);
}

export function decodeText(bytes: Uint8Array, encoding: string): string {
  const decoder = createDecoder(encoding);
  return decoder.write(bytes) + (decoder.end() ?? '');
}

/** Decodes a text that arrives in pieces, and drops its byte order mark. */
export function createDecoder(encoding: string): Decoder {
  // GB 18030 contains GBK.
  return iconv.getDecoder(encoding === 'gbk' ? 'gb18030' : encoding);
}

/** Our name for a label such as `GB2312`, if both libraries know that encoding. */
export function encodingNamed(label: string): string | undefined {
  try {
    // jschardet exports no look-up, but gives an empty input the encoding that it is told to.
    const name = ourName(chardet.detect(new Uint8Array(), { emptyInputEncoding: label }).encoding);
    return iconv.encodingExists(name) ? name : undefined;
  } catch {
    return undefined;
  }
}

/** jschardet gives `null` for a file that looks binary, as a list that starts with "BMW" does. */
function ourName(detected: string | null): string {
  const name = detected?.toLowerCase() ?? 'utf-8';
  return NAMES.get(name) ?? name;
}
