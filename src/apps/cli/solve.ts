import { type Analysis, createEngine, type Line, type SearchLimits } from '../../engine/index.ts';
import { PROVEN, WIN } from '../../engine/scores.ts';
import { formatPos } from '../../games/gomoku/notation.ts';
import type { Position } from '../../games/gomoku/position.ts';
import texts from '../../locales/en/gomoku.ts';
import { complain } from './bad-input.ts';
import type { JudgeOptions } from './judge.ts';
import { positionsIn } from './positions.ts';

export interface SolveOptions
  extends JudgeOptions,
    Pick<SearchLimits, 'nodes' | 'lines' | 'goal' | 'exclude'> {
  /** Milliseconds for each position. */
  readonly time?: number;
}

const DEFAULT_MS = 1000;

const REFUSALS = {
  gameOver: 'the game is over, so there is no move to find',
  unknownRule: 'the engine does not know this rule',
  badLimit: '--exclude must name points of the board, and leave a legal move',
};

const GOAL_NAMES = { vcf: 'fours', vct: 'threats' };

export async function solveAll(given: readonly string[], options: SolveOptions): Promise<void> {
  const { nodes, lines, goal, exclude } = options;
  // With nodes as the only limit, the result is the same on every machine.
  const timeMs = options.time ?? (nodes ? undefined : DEFAULT_MS);
  const engine = createEngine({ now: () => performance.now() });
  for await (const { position, where } of positionsIn(given, options)) {
    engine.clear();
    const analysis = engine.search(position, { timeMs, nodes, lines, goal, exclude });
    if (!analysis.ok) complain(`${where}: ${REFUSALS[analysis.error]}`);
    else if (options.json) console.log(asJson(position, analysis.value));
    else console.log(inWords(position, analysis.value, options));
  }
}

function asJson({ moves }: Position, analysis: Analysis): string {
  const asText = <Each extends Line>(each: Each) => ({ ...each, line: formatPos(each.line) });
  const lines = analysis.lines?.map(asText);
  return JSON.stringify({ ...asText(analysis), lines, pos: formatPos(moves) });
}

function inWords({ toMove }: Position, analysis: Analysis, options: SolveOptions): string {
  const { move, score, win, line, depth, nodes, lines, exhausted } = analysis;
  const player = texts.colours[toMove];
  const but = options.exclude ? ' that is not excluded' : '';
  if (options.goal && !win) {
    const reason = exhausted ? `every first move${but} fails` : 'the limit came first';
    return `No win by ${GOAL_NAMES[options.goal]} found for ${player}: ${reason} (${nodes} nodes).`;
  }
  if (lines) {
    const rows = lines.map(
      (each, index) => `${index + 1}. ${each.move} ${verdictOf(each)}: ${each.line.join(' ')}`,
    );
    const extent = options.goal
      ? exhausted
        ? 'no others'
        : 'there may be others'
      : `depth ${depth}`;
    return [`${player} to move (${extent}, ${nodes} nodes):`, ...rows].join('\n');
  }
  let verdict = `no forced win found (score ${score} at depth ${depth})`;
  if (win) verdict = verdictOf(analysis);
  else if (score <= -PROVEN) verdict = `${verdictOf(analysis)}, like every move${but}`;
  return `${player} plays ${move}: ${verdict}.\nLine: ${line.join(' ')} (${nodes} nodes)`;
}

function verdictOf({ score }: Line): string {
  const plies = WIN - Math.abs(score);
  if (Math.abs(score) < PROVEN) return `scores ${score}`;
  if (plies === 1) return 'makes five';
  return `${score > 0 ? 'wins' : 'loses'} by force within ${plies} plies`;
}
