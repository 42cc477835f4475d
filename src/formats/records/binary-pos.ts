import { unique } from '../../core/list.ts';
import { ok } from '../../core/result.ts';
import { PASS } from '../../games/gomoku/notation.ts';
import { pointFromTop } from './grid.ts';
import type { Drafts } from './reading.ts';
import { treeOf } from './record.ts';

const SIZE = 15;
const PASS_BYTE = 0xf0;
/** Games repeat a point only by mistake, while text of the right length repeats many letters. */
const MAX_REPEATS = 2;

/** The format has no signature: a count of moves, and then a byte for each. */
export function isBinaryPos(bytes: Uint8Array): boolean {
  if (bytes[0] !== bytes.length - 1) return false;
  const stones = Array.from(bytes.subarray(1)).filter((byte) => byte !== PASS_BYTE);
  return stones.length - unique(stones).length <= MAX_REPEATS;
}

export function readBinaryPos(bytes: Uint8Array): Drafts {
  const moves = Array.from(bytes.subarray(1), (byte) => {
    if (byte === PASS_BYTE) return PASS;
    return pointFromTop(byte % SIZE, Math.floor(byte / SIZE), SIZE) ?? `0x${byte.toString(16)}`;
  });
  return ok([{ moves: treeOf(moves), statedSize: SIZE, info: {} }]);
}
