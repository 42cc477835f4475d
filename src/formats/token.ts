// A token is JSON as one word that is safe in a URL: a version, a letter for what it holds, the
// deflated JSON in base64url, and a checksum, so that it never ends in punctuation.
import { base64urlnopad } from '@scure/base';
import crc32 from 'crc-32';
import { deflateSync, strToU8 } from 'fflate';
import { err, type Result } from '../core/result.ts';
import { inflateUpTo } from './decks/inflate.ts';
import { readJson } from './decks/json.ts';

const TOKEN = /^(\d{1,3})([a-z])([\w-]+)([\da-f]{8})$/;
const MOST_EXPANSION = 1032;

export interface TokenFormat {
  readonly version: number;
  readonly letter: string;
  /** Of the JSON. */
  readonly maxBytes: number;
}

export function formatToken({ version, letter }: TokenFormat, value: unknown): string {
  const body = base64urlnopad.encode(deflateSync(strToU8(JSON.stringify(value)), { level: 9 }));
  return `${version}${letter}${body}${checksumOf(body)}`;
}

/** Gives the JSON unchecked. */
export function parseToken(
  format: TokenFormat,
  text: string,
): Result<unknown, 'newerVersion' | 'damagedLink'> {
  // Mail wraps a long link, and a chat may take the full stop after it for a part of it.
  const [, version, letter, body = '', checksum] = TOKEN.exec(text.replace(/[^\w-]/g, '')) ?? [];
  if (letter !== format.letter) return err('damagedLink');
  if (Number(version) > format.version) return err('newerVersion');
  if (Number(version) !== format.version || checksum !== checksumOf(body))
    return err('damagedLink');
  const json = readJson('', unpack(body, format.maxBytes));
  return json.ok ? json : err('damagedLink');
}

function unpack(body: string, maxBytes: number): Uint8Array | undefined {
  try {
    const packed = base64urlnopad.decode(body);
    return inflateUpTo(packed, Math.min(maxBytes, packed.length * MOST_EXPANSION));
  } catch {
    return undefined;
  }
}

function checksumOf(body: string): string {
  return (crc32.bstr(body) >>> 0).toString(16).padStart(8, '0');
}
