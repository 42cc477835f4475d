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
  for await (const pos of fromInput ? linesOf(process.stdin, MAX_POS_LENGTH) : given) {
    const where = `${fromInput ? 'line' : 'position'} ${++number}`;
    if (fromInput && pos.trim() === '') continue;
    const position = parsePosition(pos, setup);
    if (position.ok) yield { position: position.value, where };
    else complain(`${where}: ${describeRefusal(position.error, texts)}`);
  }
}
