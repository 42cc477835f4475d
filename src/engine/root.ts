import type { Random } from '../core/random.ts';
import { listCandidates, listEmpty, listOutsiders } from './candidates.ts';
import { CELL_BITS, CELLS, cellAt, NO_CELL } from './cells.ts';
import { isForbidden } from './fouls.ts';
import { finishingMove } from './line.ts';
import { RATING_UNIT } from './policy.ts';
import { lateMoveReduction } from './pruning.ts';
import { INFINITE, isProven, POINTS_PER_LOGIT, PROVEN, WIN } from './scores.ts';
import type { Search } from './search.ts';
import { MAX_STONES } from './side.ts';
import { scoreOnSight, UNDECIDED } from './threats.ts';

export const MAX_DEPTH = 60;
const ROOT_FOURS_NODES = 2_000;
const ASPIRATION_WIDTH = 35;

export interface RootOptions {
  readonly depth: number;
  /** Answers at once when only one move does not lose, without scoring it. */
  readonly hurries: boolean;
  /** Each move's score is shifted by up to this much either way. */
  readonly noise?: { readonly points: number; readonly random: Random };
}

export interface Choice {
  /** `NO_CELL` when every empty cell is forbidden. */
  cell: number;
  score: number;
  depth: number;
}

interface RootMove {
  readonly cell: number;
  readonly rating: number;
  readonly bias: number;
  /** The proven score of a move that loses, and 0 until then. */
  loss: number;
}

/** Iterative deepening: searches one ply deeper each time, until a limit or a proof. */
export function chooseAtRoot(search: Search, options: RootOptions): Choice {
  const { board, budget } = search;
  search.start();
  if (board.stoneCount === 0) {
    return { cell: cellAt(board.size >> 1, board.size >> 1), score: 0, depth: 0 };
  }
  const onSight = scoreOnSight(board, 0);
  if (onSight > 0) return { cell: finishingMove(board), score: onSight, depth: 0 };
  const byFours =
    budget.isSpent || onSight < 0 ? UNDECIDED : search.fours.findWin(0, ROOT_FOURS_NODES);
  if (byFours !== UNDECIDED) return { cell: search.fours.move, score: byFours, depth: 0 };

  let moves = rootMoves(search, listCandidates, options);
  const outsiders = rootMoves(search, listOutsiders, options);
  if (moves.length === 0) moves = outsiders.splice(0);
  if (moves.length === 0) {
    const cell = rootMoves(search, listEmpty, options)[0]?.cell ?? NO_CELL;
    const { fives, openFours } = board.them;
    return { cell, score: fives > 0 ? 2 - WIN : openFours > 0 ? 4 - WIN : 0, depth: 0 };
  }

  const choice = { cell: moves[0]!.cell, score: onSight || search.evaluation.estimate(), depth: 0 };
  const lost: RootMove[] = [];
  while (choice.depth < options.depth && !budget.isSpent && !isProven(choice.score)) {
    if (options.hurries && moves.length === 1 && outsiders.length === 0) break;
    searchWithAspiration(search, moves, choice);
    lost.push(...moves.filter((move) => move.loss));
    moves = moves.filter((move) => !move.loss);
    if (moves.length === 0) moves = outsiders.splice(0);
    if (moves.length === 0) {
      const longest = lost.reduce((best, move) => (move.loss > best.loss ? move : best));
      return { cell: longest.cell, score: longest.loss, depth: choice.depth };
    }
    choice.cell = moves[0]!.cell;
  }
  return choice;
}

function rootMoves(
  search: Search,
  listCells: typeof listEmpty,
  { noise }: RootOptions,
): RootMove[] {
  const list = new Int32Array(MAX_STONES);
  const count = listCells(search.board, list);
  search.policy.rate(list, count);
  return Array.from(list.subarray(0, count), (entry) => {
    const bias = noise ? Math.round((2 * noise.random() - 1) * noise.points) : 0;
    const rating = (entry >> CELL_BITS) / RATING_UNIT + bias / POINTS_PER_LOGIT;
    return { cell: entry & (CELLS - 1), rating, bias, loss: 0 };
  })
    .filter(({ cell }) => !isForbidden(search.board, cell))
    .sort((a, b) => b.rating - a.rating || a.cell - b.cell);
}

/** Aspiration windows: expects a score near the last one, and widens the window when wrong. */
function searchWithAspiration(search: Search, moves: RootMove[], choice: Choice): void {
  const depth = choice.depth + 1;
  let width = depth < 4 ? INFINITE : ASPIRATION_WIDTH;
  let alpha = Math.max(-PROVEN, choice.score - width);
  let beta = Math.min(PROVEN, choice.score + width);
  for (;;) {
    const score = searchMoves(search, moves, depth, alpha, beta);
    if (score > alpha) choice.score = score;
    if (search.budget.isSpent) return;
    if (isProven(score) || (score > alpha && score < beta)) break;
    width *= 2;
    if (score <= alpha) alpha = Math.max(-PROVEN, score - width);
    else beta = Math.min(PROVEN, score + width);
  }
  choice.depth = depth;
}

/** One pass over the moves. Each that beats alpha goes to the front. */
function searchMoves(
  search: Search,
  moves: RootMove[],
  depth: number,
  alpha: number,
  beta: number,
): number {
  const topRating = Math.max(...moves.map((move) => move.rating));
  let best = -INFINITE;
  for (let index = 0; index < moves.length && best < beta; index++) {
    const move = moves[index]!;
    if (move.loss) continue;
    const isFirst = best === -INFINITE;
    const floor = Math.max(alpha, best);
    const lateness = lateMoveReduction(depth - 1, index + 1, topRating - move.rating);
    // A move overlooked here is lost for good, so the root reduces less.
    const reduction = isFirst ? 0 : 0.8 * lateness - 0.55;
    const [low, high] = [shifted(floor, -move.bias), shifted(beta, -move.bias)];
    const found = search.scoreMove(move.cell, depth - 1, reduction, low, high, 0, isFirst, false);
    if (search.budget.isSpent) break;
    if (found <= -PROVEN) {
      move.loss = found;
      continue;
    }
    const score = shifted(found, move.bias);
    best = Math.max(best, score);
    if (score > floor) moves.unshift(...moves.splice(index, 1));
  }
  return best;
}

function shifted(score: number, bias: number): number {
  return isProven(score) ? score : score + bias;
}
