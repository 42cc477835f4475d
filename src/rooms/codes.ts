import { plainText } from '../core/typed-text.ts';

/** There are no vowels, so that a code spells no word, and no characters that look alike. */
export const ALPHABET = '23456789bcdfghjkmnpqrstvwxyz';
export const CODE_LENGTH = 6;
/** An id of this length has 96 bits. */
export const ID_LENGTH = 20;

const NAME = new RegExp(`^[${ALPHABET}]+$`);

/** Reads a room's id or short code from typed text, or from a link that a chat app has added to. */
export function parseRoomName(typed: string): string | null {
  const text = plainText(typed);
  const name =
    /(?:#\/?room\/|[?&]room=)([a-z\d]+)/.exec(text)?.[1] ?? text.replace(/[\s.–—-]/g, '');
  return NAME.test(name) && [CODE_LENGTH, ID_LENGTH].includes(name.length) ? name : null;
}

export function formatCode(code: string): string {
  return `${code.slice(0, CODE_LENGTH / 2)} ${code.slice(CODE_LENGTH / 2)}`.toUpperCase();
}
