import { err, ok, type Result } from '../core/result.ts';

// Browsers and Node both have this, and WeChat never reads a file.
declare class TextDecoder {
  constructor(encoding: Encoding, options: { fatal: boolean });
  decode(bytes: Uint8Array): string;
}

export type Encoding = 'utf-8' | 'utf-16le' | 'utf-16be';

/** From the first two bytes. Notepad and PowerShell write UTF-16, usually with a byte order mark. */
export function encodingOf([first, second]: Uint8Array): Encoding {
  if ((first === 0xff && second === 0xfe) || second === 0) return 'utf-16le';
  return (first === 0xfe && second === 0xff) || first === 0 ? 'utf-16be' : 'utf-8';
}

/** Refuses a legacy encoding, because the bytes do not say which one it is. */
export function decodeText(bytes: Uint8Array): Result<string, 'notUnicode'> {
  try {
    return ok(new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes));
  } catch {
    return err('notUnicode');
  }
}
