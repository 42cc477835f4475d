import type { Warning } from './problem.ts';

// Browsers and Node both have this, and WeChat never reads a file.
declare class TextDecoder {
  constructor(encoding: string);
  decode(bytes: Uint8Array): string;
}

export const ENCODINGS = ['utf-8', 'utf-16le', 'utf-16be', 'gbk', 'windows-1252'] as const;
export type ListEncoding = (typeof ENCODINGS)[number];

/** Bytes 0x80 to 0x9f, which Node 20 decodes as control characters. */
const WINDOWS_1252 = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';
const BROKEN = '\ufffd';

export function decodeList(bytes: Uint8Array, chosen?: ListEncoding) {
  const encoding = chosen ?? guessEncoding(bytes);
  const text = decode(bytes, encoding);
  const warnings: Warning[] = [];
  if (!chosen && !encoding.startsWith('utf')) warnings.push({ code: 'guessedEncoding', encoding });
  if (text.includes(BROKEN)) warnings.push({ code: 'brokenCharacters' });
  return { text, encoding, warnings };
}

function decode(bytes: Uint8Array, encoding: ListEncoding): string {
  const text = new TextDecoder(encoding === 'gbk' ? 'gb18030' : encoding).decode(bytes);
  if (encoding !== 'windows-1252') return text;
  return text.replace(/[\x80-\x9f]/g, (char) => WINDOWS_1252.charAt(char.charCodeAt(0) - 0x80));
}

function guessEncoding(bytes: Uint8Array): ListEncoding {
  const [first, second, third] = bytes;
  if (first === 0xef && second === 0xbb && third === 0xbf) return 'utf-8';
  if (first === 0xff && second === 0xfe) return 'utf-16le';
  if (first === 0xfe && second === 0xff) return 'utf-16be';
  // Without a mark, UTF-16 shows in the zero half of each tab, comma and line end.
  const start = bytes.subarray(0, 1000);
  const zerosAt = (parity: number) => start.filter((byte, at) => !byte && at % 2 === parity).length;
  const [even, odd] = [zerosAt(0), zerosAt(1)];
  if (Math.abs(even - odd) > start.length / 20) return odd > even ? 'utf-16le' : 'utf-16be';
  if (isMostlyUtf8(bytes)) return 'utf-8';
  return looksChinese(bytes) ? 'gbk' : 'windows-1252';
}

/** One bad byte should not garble all the rest. */
function isMostlyUtf8(bytes: Uint8Array): boolean {
  const beyondAscii = decode(bytes, 'utf-8').replace(/[^\x80-\uffff]+/g, '');
  const sound = beyondAscii.replace(/\ufffd+/g, '');
  return sound.length >= 0.8 * beyondAscii.length;
}

/** "élève" and "größe" are valid GBK too, but their high bytes stand inside Latin words. */
function looksChinese(bytes: Uint8Array): boolean {
  if (decode(bytes, 'gbk').slice(0, -1).includes(BROKEN)) return false;
  const from = Math.max(0, bytes.findIndex((byte) => byte > 0x7f) - 1);
  const sample = String.fromCharCode(...bytes.subarray(from, from + 4096));
  const words = sample.match(/[a-z\x80-\xff]+/gi) ?? [];
  const foreign = words.filter((word) => /[\x80-\xff]/.test(word));
  const hanzi = /[\x80-\xff]{4}|^[\x80-\xff]{2}$|[\xb0-\xd7][\xa1-\xfe]$/;
  return foreign.filter((word) => hanzi.test(word)).length * 2 >= foreign.length;
}
