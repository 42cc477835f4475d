import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { BadInput, causeOf } from './bad-input.ts';

/** Stops one byte past the limit, which is enough to refuse a file or a pipe of any size. */
export function readUpTo(limit: number, file: string): Promise<Uint8Array> {
  const stream = createReadStream(file, { end: limit, highWaterMark: 2 ** 20 });
  return buffer(stream).catch((error: unknown) => {
    throw new BadInput(`cannot read ${file}: ${causeOf(error)}`);
  });
}
