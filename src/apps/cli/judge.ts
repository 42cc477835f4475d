import { judge } from '../../games/gomoku/judge.ts';
import { formatPos } from '../../games/gomoku/notation.ts';
import type { Position } from '../../games/gomoku/position.ts';
import type { GomokuSetup } from '../../games/gomoku/rules.ts';
import { drawPosition } from './drawing.ts';
import { positionsIn } from './positions.ts';

export interface JudgeOptions extends GomokuSetup {
  readonly json?: boolean;
}

export async function judgeAll(given: readonly string[], options: JudgeOptions): Promise<void> {
  for await (const { position } of positionsIn(given, options)) {
    console.log(options.json ? asJson(position) : drawPosition(position));
  }
}

function asJson(position: Position): string {
  return JSON.stringify({ ...judge(position), pos: formatPos(position.moves) });
}
