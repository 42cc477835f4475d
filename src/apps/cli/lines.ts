import { encodingOf } from '../../formats/text.ts';

/**
 * The lines of a stream as they arrive, whatever its line ends and Unicode encoding. A line longer
 * than `limit` comes out at once, cut just past the limit, and the rest of it is skipped.
 */
export async function* linesOf(
  input: AsyncIterable<Uint8Array>,
  limit: number,
): AsyncGenerator<string> {
  let line = '';
  let afterReturn = false;
  for await (const text of decoded(input)) {
    for (const character of text) {
      const alreadyOut = line.length > limit;
      if (character === '\r' || (character === '\n' && !afterReturn)) {
        if (!alreadyOut) yield line;
        line = '';
      } else if (character !== '\n' && !alreadyOut) {
        line += character;
        if (line.length > limit) yield line;
      }
      afterReturn = character === '\r';
    }
  }
  if (line && line.length <= limit) yield line;
}

async function* decoded(input: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  for await (const bytes of input) {
    decoder ??= new TextDecoder(encodingOf(bytes));
    yield decoder.decode(bytes, { stream: true });
  }
  yield decoder?.decode() ?? '';
}
