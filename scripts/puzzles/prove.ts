import { pliesToFive } from '../../src/analysis/analyse.ts';
import type { PuzzleKind } from '../../src/analysis/puzzle.ts';
import { unwrap } from '../../src/core/result.ts';
import type { Engine } from '../../src/engine/index.ts';
import type { Position } from '../../src/games/gomoku/position.ts';
import { shortestWin } from './shortest-win.ts';

/** No VCF can be longer than this, so finding none within it proves that there is none. */
const FOURS = { maxLength: 57, nodes: 60_000 };
const THREAT_NODES = 200_000;

export interface Proof {
  readonly kind: PuzzleKind;
  readonly solution: readonly string[];
}

/** A VCF if there is one, or else a VCT of at most so many moves. */
export function classify(position: Position, longestVct: number): Proof | undefined {
  const byFours = shortestWin(position, 'vcf', FOURS);
  if (byFours !== 'none')
    return byFours === 'tooHard' ? undefined : { kind: 'vcf', solution: byFours };
  const solution = shortestWin(position, 'vct', { maxLength: longestVct, nodes: THREAT_NODES });
  return Array.isArray(solution) ? { kind: 'vct', solution } : undefined;
}

/** The plies to the five in the engine's own proof, from an empty table. */
export function provenPlies(engine: Engine, position: Position, nodes: number): number | undefined {
  engine.clear();
  const { win, score } = unwrap(engine.search(position, { nodes }));
  return win ? pliesToFive(score) : undefined;
}
