import { NO_CELL } from './cells.ts';
import { MAKES_FIVE } from './patterns.ts';
import type { RootOptions } from './root.ts';
import { type Choice, legalMoves } from './root-moves.ts';
import { isProven, PROVEN, WIN } from './scores.ts';
import type { Search } from './search.ts';

/** After each depth this share of the moves stays in the running, but never fewer than the finalists. */
const SURVIVING_SHARE = 0.6;
const FINALISTS = 6;

/** Finds the moves that leave neither player ahead, for when the opponent will then pick a colour. */
export function chooseBalanced(search: Search, options: RootOptions): Choice {
  const { board, budget } = search;
  search.start();
  const estimate = search.model.estimate();
  let moves = legalMoves(search, options.excluded).map(({ cell }) => ({
    line: [cell],
    score: board.us.threatsAt(cell) & MAKES_FIVE ? WIN - 1 : estimate,
  }));
  if (moves.length === 0) return { lines: [{ line: [NO_CELL], score: 0 }], depth: 0 };

  let depth = 0;
  const choice = (): Choice => ({ lines: moves.slice(0, options.lines), depth });
  while (depth < options.depth && !budget.isSpent && !moves.every(({ score }) => isProven(score))) {
    const scored: typeof moves = [];
    for (const { line, score: known } of moves) {
      const score = isProven(known)
        ? known
        : search.scoreMove(line[0]!, depth, 0, -PROVEN, PROVEN, 0, true, false);
      if (budget.isSpent) break;
      scored.push({ line, score });
    }
    // Part of a depth is worth less than the whole depth before it, and more than none.
    if (budget.isSpent && depth > 0) break;
    scored.sort((a, b) => Math.abs(a.score) - Math.abs(b.score));
    const kept = Math.max(FINALISTS, options.lines, Math.ceil(SURVIVING_SHARE * moves.length));
    moves = [...scored, ...moves.slice(scored.length)].slice(0, kept);
    if (budget.isSpent) break;
    depth++;
    options.onDepth?.(choice());
  }
  return choice();
}
