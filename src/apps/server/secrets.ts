import { createHash, randomInt } from 'node:crypto';
import type { Random } from '../../core/random.ts';
import { ALPHABET } from '../../rooms/codes.ts';

const STEPS = 2 ** 47;

/** `Math.random` could be predicted from the deals that it has made. */
export const secureRandom: Random = () => randomInt(STEPS) / STEPS;

export function randomName(length: number): string {
  return Array.from({ length }, () => ALPHABET[randomInt(ALPHABET.length)]).join('');
}

/**
 * Gives the hash that is stored in place of a token. It differs by room, so seats cannot be linked.
 */
export function keyOf(room: string, token: string): string {
  return createHash('sha256').update(`${room}:${token}`).digest().toString('base64url', 0, 16);
}
