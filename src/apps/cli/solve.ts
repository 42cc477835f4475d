import { type Analysis, createEngine } from '../../engine/index.ts';
import { PROVEN, WIN } from '../../engine/scores.ts';
import { formatPos } from '../../games/gomoku/notation.ts';
import type { Position } from '../../games/gomoku/position.ts';
import texts from '../../locales/en/gomoku.ts';
import { complain } from './bad-input.ts';
import type { JudgeOptions } from './judge.ts';
import { positionsIn } from './positions.ts';

export interface SolveOptions extends JudgeOptions {
  /** Milliseconds for each position. */
  readonly time: number;
}

const REFUSALS = {
  gameOver: 'the game is over, so there is no move to find',
  unknownRule: 'the engine does not know this rule',
  badLimit: 'the time limit is not valid',
};

export async function solveAll(given: readonly string[], options: SolveOptions): Promise<void> {
  const engine = createEngine({ now: () => performance.now() });
  for await (const { position, where } of positionsIn(given, options)) {
    engine.clear();
    const analysis = engine.search(position, { timeMs: options.time });
    if (!analysis.ok) complain(`${where}: ${REFUSALS[analysis.error]}`);
    else console.log((options.json ? asJson : inWords)(position, analysis.value));
  }
}

function asJson({ moves }: Position, analysis: Analysis): string {
  return JSON.stringify({ ...analysis, line: formatPos(analysis.line), pos: formatPos(moves) });
}

function inWords({ toMove }: Position, { move, score, win, line, depth, nodes }: Analysis): string {
  const plies = WIN - Math.abs(score);
  let verdict = `no forced win found (score ${score} at depth ${depth})`;
  if (win) verdict = plies === 1 ? 'makes five' : `wins by force within ${plies} plies`;
  else if (score <= -PROVEN) verdict = `loses by force within ${plies} plies, like every move`;
  const player = texts.colours[toMove];
  return `${player} plays ${move}: ${verdict}.\nLine: ${line.join(' ')} (${nodes} nodes)`;
}
