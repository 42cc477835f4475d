/**
 * The lines of a stream as they arrive, whatever its line ends. A line longer than `limit`
 * comes out at once, cut just past the limit, and the rest of it is skipped.
 */
export async function* linesOf(
  input: AsyncIterable<string>,
  limit: number,
): AsyncGenerator<string> {
  let line = '';
  let afterReturn = false;
  for await (const text of input) {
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
