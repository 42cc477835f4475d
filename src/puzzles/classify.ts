import { explainWin } from '../analysis/explain.ts';
import { WIN } from '../engine/scores.ts';
import type { Position } from '../games/gomoku/position.ts';
import { type BankKind, newPuzzle, type Puzzle } from './puzzle.ts';

/** Names the kind of a proven win. One that needs a quiet move counts as a win by threats. */
export function kindOfWin(position: Position, line: readonly string[]): BankKind {
  const { by, length, trap } = explainWin(position, line, WIN - line.length);
  if (by !== 'fours') return 'vct';
  return trap ? 'trap' : length === 1 ? 'five' : 'vcf';
}

export function winPuzzle(position: Position, line: readonly string[]): Puzzle {
  return newPuzzle(kindOfWin(position, line), position, line);
}
