import { Inflate } from 'fflate';

/** Deflate expands at most 1,032 times, so one step unpacks to no more than 4 MB. */
const STEP = 4096;
/** Twice the longest block that gives no output until its end. */
const MAX_SILENCE = 2 * 0xffff;

/** Gives up as soon as the output passes `limit`, which fflate's own one-shot call does not. */
export function inflateUpTo(packed: Uint8Array, limit: number): Uint8Array | undefined {
  const output = new Uint8Array(limit);
  let [start, length, lastOutputAt] = [0, 0, 0];
  const stream = new Inflate((chunk) => {
    output.set(chunk, length); // Throws past the end.
    length += chunk.length;
    if (chunk.length > 0) lastOutputAt = start;
  });
  try {
    for (; start < packed.length; start += STEP) {
      stream.push(packed.subarray(start, start + STEP), start + STEP >= packed.length);
      // fflate is very slow on bytes past the last block, which a damaged stream may have.
      if (start > lastOutputAt + MAX_SILENCE) return undefined;
    }
  } catch {
    return undefined;
  }
  return output.subarray(0, length);
}
