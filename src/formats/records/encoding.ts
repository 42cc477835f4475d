import type { Warn } from './problems.ts';

// Browsers and Node both have this, and WeChat never reads a file.
declare class TextDecoder {
  readonly encoding: string;
  constructor(label: string, options?: { fatal: boolean });
  decode(bytes: Uint8Array): string;
}

/**
 * For each encoding, the bytes of its everyday characters (in the group), or else of any other
 * character. Text read in the wrong encoding strays into the rare ones. A tie goes to the first.
 */
const EVERYDAY_BYTES = new Map([
  ['gbk', /([\xa1-\xa3\xb0-\xd7][\xa1-\xfe])|[\x81-\xfe][\x40-\xfe]/g],
  ['big5', /([\xa1-\xc6][\x40-\x7e\xa1-\xfe])|[\x81-\xfe][\x40-\xfe]/g],
  ['shift_jis', /([\x81-\x83\x88-\x98][\x40-\xfc])|[\x81-\x9f\xe0-\xfc][\x40-\xfc]/g],
  ['utf-8', /([\xc2-\xdf][\x80-\xbf]|[\xe0-\xef][\x80-\xbf]{2}|[\xf0-\xf4][\x80-\xbf]{3})/g],
  ['windows-1252', /[\x80-\xff]{3,}|([\xc0-\xff]{1,2})/g],
  ['windows-1251', /([\xc0-\xdf]?[\xe0-\xff]{2,})/g],
]);
/** How much better another encoding must fit than the declared one, as a share of the bytes. */
const TRUST = 0.3;
const SAMPLE_BYTES = 20_000;

/** A declared encoding is only a hint: real files are wrong about it in both directions. */
export function decoderFor(
  bytes: Uint8Array,
  label: string | undefined,
  warn: Warn,
): (bytes: Uint8Array) => string {
  const declared = standardName(label);
  const encoding = isUtf8(bytes, declared) ? 'utf-8' : likeliest(bytes, declared);
  if (encoding !== declared && encoding !== 'utf-8') warn({ code: 'guessedEncoding', encoding });
  // GB 18030 contains GBK, which contains GB2312.
  const decoder = new TextDecoder(encoding === 'gbk' ? 'gb18030' : encoding);
  return (text) => decoder.decode(text);
}

export function decodeUtf16(bytes: Uint8Array, encoding: 'utf-16le' | 'utf-16be'): string {
  return new TextDecoder(encoding).decode(bytes);
}

/** A character for each byte, to look at bytes whose encoding is not yet known. */
export function sampleOf(bytes: Uint8Array): string {
  return Array.from(bytes.subarray(0, SAMPLE_BYTES), (byte) => String.fromCharCode(byte)).join('');
}

function standardName(label = ''): string | undefined {
  try {
    const { encoding } = new TextDecoder(label);
    // Bytes in which the label could be read are not UTF-16.
    return encoding.startsWith('utf-16') ? undefined : encoding.replace('gb18030', 'gbk');
  } catch {
    return undefined;
  }
}

function isUtf8(bytes: Uint8Array, declared: string | undefined): boolean {
  try {
    const text = new TextDecoder('utf-8', { fatal: true }).decode(bytes);
    // A few Chinese characters can be valid UTF-8 by chance, and then read as rare letters.
    const isChance = /[\u0180-\u02ff\u0500-\u07ff]/.test(text) && !/[\u0800-\uffff]/.test(text);
    return !(declared === 'gbk' && isChance);
  } catch {
    return false;
  }
}

function likeliest(bytes: Uint8Array, declared: string | undefined): string {
  if (declared && !EVERYDAY_BYTES.has(declared)) return declared;
  const sample = sampleOf(bytes.subarray(bytes.findIndex((byte) => byte >= 0x80)));
  const highBytes = (text: string) => text.replace(/[^\x80-\xff]/g, '').length;
  let best = { encoding: 'utf-8', fit: -1 };
  for (const [encoding, pattern] of EVERYDAY_BYTES) {
    const rare = sample.replace(pattern, (all, everyday?: string) => (everyday ? '' : all));
    const trust = encoding === declared && declared !== 'utf-8' ? TRUST : 0;
    const fit = 1 - highBytes(rare) / highBytes(sample) + trust;
    if (fit > best.fit) best = { encoding, fit };
  }
  return best.encoding;
}
