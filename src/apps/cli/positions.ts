import type { Decoder } from '../../formats/text.ts';
import { MAX_POS_LENGTH, parsePosition } from '../../games/gomoku/judge.ts';
import type { Position } from '../../games/gomoku/position.ts';
import type { GomokuSetup } from '../../games/gomoku/rules.ts';
import texts from '../../locales/en/gomoku.ts';
import { describeRefusal } from '../../phrases/gomoku.ts';
import { complain } from './bad-input.ts';
import { linesOf } from './lines.ts';

/** Those given or, with none, the lines of standard input. A bad one is reported and left out. */
export async function* positionsIn(
  given: readonly string[],
  setup: GomokuSetup,
): AsyncGenerator<{ position: Position; where: string }> {
  const fromInput = given.length === 0;
  let number = 0;
  for await (const pos of fromInput ? linesOf(standardInput(), MAX_POS_LENGTH) : given) {
    const where = `${fromInput ? 'line' : 'position'} ${++number}`;
    if (fromInput && pos.trim() === '') continue;
    const position = parsePosition(pos, setup);
    if (position.ok) yield { position: position.value, where };
    else complain(`${where}: ${describeRefusal(position.error, texts)}`);
  }
}

/** The text as it arrives, in the encoding of its first piece. PowerShell's files are UTF-16. */
async function* standardInput(): AsyncGenerator<string> {
  const { createDecoder, detectEncoding } = await import('../../formats/text.ts');
  let decoder: Decoder | undefined;
  for await (const bytes of process.stdin) {
    decoder ??= createDecoder(detectEncoding(bytes));
    yield decoder.write(bytes);
  }
  yield decoder?.end() ?? '';
}
