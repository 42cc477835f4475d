import type { Budget } from './budget.ts';
import { NO_CELL } from './cells.ts';
import { Evaluation } from './evaluation.ts';
import type { FastBoard } from './fast-board.ts';
import { isForbidden } from './fouls.ts';
import { lanesByPattern, type Weights } from './model.ts';
import { MovePicker } from './move-picker.ts';
import { MAKES_FIVE, MAKES_FOUR } from './patterns.ts';
import { Policy } from './policy.ts';
import { INFINITE, isProven, MAX_PLY, PROVEN, WIN } from './scores.ts';
import { AT_LEAST, AT_MOST, EXACT, type Table } from './table.ts';
import { scoreOnSight, UNDECIDED } from './threats.ts';
import { T } from './tuning.ts';
import { FoursSearch } from './vcf.ts';

const LOGS = Float64Array.from({ length: 512 }, (_, n) => Math.log(Math.max(1, n)));

/**
 * Alpha-beta below the root. Depth is in plies and may be fractional. Pruning may hide a win, but
 * never invents one: no move is skipped until another is known not to lose.
 */
export class Search {
  readonly evaluation: Evaluation;
  readonly policy: Policy;
  readonly fours: FoursSearch;
  private readonly pickers: MovePicker[];
  /** The static estimate at each ply of the line being searched. */
  private readonly estimates = new Int32Array(MAX_PLY + 1);

  constructor(
    readonly board: FastBoard,
    readonly table: Table,
    readonly budget: Budget,
    weights: Weights,
  ) {
    const white = lanesByPattern(weights, false);
    const black = board.black.canFoul ? lanesByPattern(weights, true) : white;
    this.evaluation = new Evaluation(board, weights, [black, white]);
    this.policy = new Policy(board, weights, [black, white]);
    this.fours = new FoursSearch(board, budget);
    this.pickers = Array.from({ length: MAX_PLY }, () => new MovePicker(board, this.policy));
  }

  /** Call when the board holds a new root position. */
  start(): void {
    this.table.startSearch();
    this.policy.forget();
    this.estimates[0] = this.evaluation.estimate();
  }

  /**
   * Principal variation search of one move. A late move gets a null window and a reduced depth,
   * and is searched in full only if it then beats alpha.
   */
  scoreMove(
    cell: number,
    depth: number,
    reduction: number,
    alpha: number,
    beta: number,
    ply: number,
    isFirst: boolean,
    expectsCut: boolean,
  ): number {
    const isPrincipal = beta - alpha > 1;
    this.board.play(cell);
    this.budget.countNode();
    let score = INFINITE;
    if (reduction > 0) {
      score = -this.node(depth - reduction, -alpha - 1, -alpha, ply + 1, true);
    }
    if (score > alpha && !(isFirst && isPrincipal)) {
      score = -this.node(depth, -alpha - 1, -alpha, ply + 1, !expectsCut);
    }
    if (isPrincipal && score > alpha && (isFirst || score < beta)) {
      score = -this.node(depth, -beta, -alpha, ply + 1, false);
    }
    this.board.undo();
    return score;
  }

  private node(
    depth: number,
    alpha: number,
    beta: number,
    ply: number,
    expectsCut: boolean,
  ): number {
    const { board, table, estimates } = this;

    // 1. Positions that need no search.
    const onSight = scoreOnSight(board, ply);
    if (onSight !== UNDECIDED) return onSight;
    if (board.isFull || ply >= MAX_PLY || this.budget.isSpent) return 0;

    // 2. A four leaves one reply, which costs no depth.
    if (board.them.fives > 0) {
      const block = board.them.find(MAKES_FIVE);
      if (isForbidden(board, block)) return ply + 2 - WIN;
      estimates[ply] = -estimates[ply - 1]!;
      return this.scoreMove(block, depth, 0, alpha, beta, ply, true, expectsCut);
    }

    // 3. The transposition table. A proof holds at any depth.
    const isPrincipal = beta - alpha > 1;
    const isKnown = table.probe(board, ply);
    if (isKnown) {
      const { score, bound } = table;
      if (isProven(score) && bound & (score > 0 ? AT_LEAST : AT_MOST)) return score;
      const settles = bound & (score >= beta ? AT_LEAST : AT_MOST);
      if (settles && !isPrincipal && table.depth >= depth) return score;
    }
    const tableMove = isKnown ? table.move : NO_CELL;

    // 4. The static estimate, sharpened by a stored score.
    const estimate = isKnown ? table.estimate : this.evaluation.estimate();
    estimates[ply] = estimate;
    const isSharper = isKnown && table.bound & (table.score > estimate ? AT_LEAST : AT_MOST);
    const outlook = isSharper ? table.score : estimate;
    const isImproving = ply < 2 || estimate > estimates[ply - 2]!;

    // 5. Futility pruning: far enough ahead that the depth left will not change it.
    if (!isPrincipal && beta > -PROVEN) {
      const margin =
        depth <= 0 ? 0 : Math.max(0, T.futBase + T.fut * depth - (isImproving ? T.futImp : 0));
      if (outlook - margin >= beta) return outlook;
    }

    // 6. At the horizon only a win by fours can change the estimate; razoring treats a hopeless
    // position near the horizon likewise.
    const isHopeless =
      !isPrincipal && depth < T.razorDepth && outlook + T.razorBase + T.razor * depth < alpha;
    if (!isKnown) {
      const win = this.fours.findWin(ply, T.vcfNodes);
      if (win !== UNDECIDED) {
        table.store(board, ply, 0, AT_LEAST, win, estimate, this.fours.move);
        return win;
      }
      table.store(board, ply, 0, EXACT, estimate, estimate, NO_CELL);
    }
    if (depth <= 0 || isHopeless) return outlook;

    // 7. Singular extension: look deeper at a stored move that is much better than all others.
    let extension = 0;
    if (
      depth >= T.seDepth &&
      tableMove !== NO_CELL &&
      table.bound & AT_LEAST &&
      table.depth >= depth - 3
    ) {
      const bar = (table.score - T.seMargin * depth) | 0;
      const others = this.bestOfMoves(depth / 2, bar - 1, bar, ply, expectsCut, tableMove, 0, true);
      if (others < bar) extension = T.seExt;
      else if (bar >= beta && !isPrincipal) return bar;
    }

    // 8. Internal iterative reduction: with no stored move, a shallower search finds one first.
    const left = tableMove === NO_CELL && depth > 3 ? depth - T.iir : depth;
    return this.bestOfMoves(left, alpha, beta, ply, expectsCut, tableMove, extension, false);
  }

  private bestOfMoves(
    depth: number,
    alpha: number,
    beta: number,
    ply: number,
    expectsCut: boolean,
    tableMove: number,
    extension: number,
    skipsTableMove: boolean,
  ): number {
    const { board, estimates } = this;
    const picker = this.pickers[ply]!;
    const isPrincipal = beta - alpha > 1;
    const isThreatened = board.them.openFours > 0;
    const isImproving = ply < 2 || estimates[ply]! > estimates[ply - 2]!;
    const moveLimit = T.lmpBase + (T.lmp + (isImproving ? T.lmpImp : 0)) * depth * (1 + depth / 8);
    const shortfallLimit = T.sfBase + T.sf * depth;
    let best = -INFINITE;
    let bestMove = NO_CELL;
    let floor = alpha;

    picker.start(tableMove);
    for (let cell = picker.next(true); cell !== NO_CELL; cell = picker.next(best <= -PROVEN)) {
      if (skipsTableMove && cell === tableMove) continue;
      const number = picker.pickedCount;
      const isFirst = best === -INFINITE;

      // 9. Late move pruning: skip moves that come late or are rated far below the best.
      if (best > -PROVEN && (number > moveLimit || picker.shortfall > shortfallLimit)) break;

      // 10. Forcing play costs less depth.
      const isFour = (board.us.threatsAt(cell) & MAKES_FOUR) !== 0;
      const cost = isFour ? T.fourCost : isThreatened ? T.defCost : 1;
      const left = depth - cost + (cell === tableMove ? extension : 0);

      // 11. Late move reductions.
      let reduction = 0;
      if (!isFirst && left > 0) {
        reduction = T.lmr * LOGS[(depth + 1) | 0]! * LOGS[number]! + T.lmrSf * picker.shortfall;
        if (expectsCut) reduction += T.lmrCut;
        if (isPrincipal) reduction -= T.lmrPv;
        if (!isImproving) reduction += T.lmrNotImp;
        if (isThreatened && !isFour) reduction -= T.lmrThreat;
        if (reduction < 0.5) reduction = 0;
      }

      const score = this.scoreMove(cell, left, reduction, floor, beta, ply, isFirst, expectsCut);
      if (this.budget.isSpent) return 0;
      if (score > best) best = score;
      if (score > floor) {
        floor = score;
        bestMove = cell;
        if (score >= beta || score >= PROVEN) break;
      }
    }
    if (skipsTableMove) return best;
    // With no legal move the threat goes through; with no threat either, Black passes.
    if (best === -INFINITE) return isThreatened ? ply + 4 - WIN : 0;

    // 12. Remember the outcome, in the history and the table.
    if (best >= beta) {
      for (let index = 0; index < picker.pickedCount; index++) {
        this.policy.learn(picker.picked[index]!, depth, picker.picked[index] === bestMove);
      }
    }
    const bound = best >= beta ? AT_LEAST : best > alpha ? EXACT : AT_MOST;
    this.table.store(board, ply, depth, bound, best, estimates[ply]!, bestMove);
    return best;
  }
}
