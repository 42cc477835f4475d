import { judge, MAX_POS_LENGTH, parsePosition } from '../../games/gomoku/judge.ts';
import { formatPos } from '../../games/gomoku/notation.ts';
import type { Position } from '../../games/gomoku/position.ts';
import type { GomokuSetup } from '../../games/gomoku/rules.ts';
import { describeRefusal } from '../../play/gomoku/texts.ts';
import { complain } from './bad-input.ts';
import { drawPosition } from './drawing.ts';
import { linesOf } from './lines.ts';

export interface JudgeOptions extends GomokuSetup {
  readonly json?: boolean;
}

/** A bad position is reported, and the rest are still judged. */
export async function judgeAll(given: readonly string[], options: JudgeOptions): Promise<void> {
  const fromInput = given.length === 0;
  let number = 0;
  for await (const pos of fromInput ? linesOf(process.stdin, MAX_POS_LENGTH) : given) {
    number++;
    if (fromInput && pos.trim() === '') continue;
    const position = parsePosition(pos, options);
    if (position.ok) {
      console.log(options.json ? asJson(position.value) : drawPosition(position.value));
    } else {
      const where = `${fromInput ? 'line' : 'position'} ${number}`;
      complain(`${where}: ${describeRefusal(position.error, 'en')}`);
    }
  }
}

function asJson(position: Position): string {
  return JSON.stringify({ ...judge(position), pos: formatPos(position.moves) });
}
