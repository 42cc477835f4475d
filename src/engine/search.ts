import type { Budget } from './budget.ts';
import { NO_CELL } from './cells.ts';
import type { FastBoard } from './fast-board.ts';
import { isForbidden } from './fouls.ts';
import type { Model } from './model.ts';
import { MovePicker } from './move-picker.ts';
import { MAKES_FIVE } from './patterns.ts';
import { Policy } from './policy.ts';
import {
  costOf,
  futilityMargin,
  isTooLate,
  lateMoveReduction,
  razorMargin,
  reductionForNode,
  singularMargin,
  unguidedDepth,
} from './pruning.ts';
import { INFINITE, isProven, MAX_PLY, negated, PROVEN, WIN } from './scores.ts';
import { FoursSolver } from './solver/fours-solver.ts';
import { AT_LEAST, AT_MOST, EXACT, type Table } from './table.ts';
import { scoreOnSight, UNDECIDED } from './threats.ts';
import { FoursSearch } from './vcf.ts';

/** What `bestOfMoves` does with the table's move. */
type TableMoveUse = 'search' | 'extend' | 'skip';

/**
 * Alpha-beta below the root. Depth is in plies and may be fractional. Pruning may hide a win, but
 * never invents one: no move is skipped until another is known not to lose.
 */
export class Search {
  readonly board: FastBoard;
  readonly policy: Policy;
  readonly fours: FoursSearch;
  readonly foursSolver: FoursSolver;
  private readonly pickers: MovePicker[];
  /** The static estimate at each ply of the line being searched. */
  private readonly estimates = new Int32Array(MAX_PLY + 1);

  constructor(
    readonly model: Model,
    readonly table: Table,
    readonly budget: Budget,
  ) {
    const { board } = model;
    this.board = board;
    this.policy = new Policy(board, model);
    this.fours = new FoursSearch(board, budget);
    this.foursSolver = new FoursSolver(board, budget);
    this.pickers = Array.from({ length: MAX_PLY }, () => new MovePicker(board, this.policy));
  }

  /** Call when the board holds a new root position. */
  start(): void {
    this.table.startSearch(this);
    this.policy.forget();
    this.estimates[0] = this.model.estimate();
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
    const theirBeta = negated(alpha);
    this.board.play(cell);
    this.budget.countNode();
    let score = INFINITE;
    if (reduction >= this.model.pruning.minReduction) {
      score = negated(this.node(depth - reduction, theirBeta - 1, theirBeta, ply + 1, true));
    }
    if (score > alpha && !(isFirst && isPrincipal)) {
      score = negated(this.node(depth, theirBeta - 1, theirBeta, ply + 1, !expectsCut));
    }
    if (isPrincipal && score > alpha && (isFirst || score < beta)) {
      score = negated(this.node(depth, negated(beta), theirBeta, ply + 1, false));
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
    const { pruning } = this.model;

    // 1. Positions that need no search.
    const onSight = scoreOnSight(board, ply);
    if (onSight !== UNDECIDED) return onSight;
    if (board.isFull || ply >= MAX_PLY || this.budget.isSpent) return 0;

    // 2. A four leaves one reply, which costs no depth.
    if (board.them.fives > 0) {
      const block = board.them.find(MAKES_FIVE);
      if (isForbidden(board, block)) return ply + 2 - WIN;
      estimates[ply] = negated(estimates[ply - 1]!);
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
    const estimate = isKnown ? table.estimate : this.smoothedEstimate(ply);
    estimates[ply] = estimate;
    const isSharper = isKnown && table.bound & (table.score > estimate ? AT_LEAST : AT_MOST);
    const outlook = isSharper ? table.score : estimate;

    // 5. Futility pruning: so far ahead that the depth left will not change it.
    if (!isPrincipal && outlook - futilityMargin(pruning, depth, this.isImproving(ply)) >= beta)
      return outlook;

    // 6. A search by fours, once for each position.
    if (!isKnown) {
      const win = this.fours.findWin(ply, pruning.foursNodes | 0);
      if (win !== UNDECIDED) {
        table.store(board, ply, 0, AT_LEAST, win, estimate, this.fours.move);
        return win;
      }
      table.store(board, ply, 0, EXACT, estimate, estimate, NO_CELL);
    }

    // 7. The horizon; and razoring, which brings it nearer for a hopeless position.
    if (depth <= 0 || (!isPrincipal && outlook + razorMargin(pruning, depth) < alpha))
      return outlook;

    // 8. Internal iterative reduction.
    if (tableMove === NO_CELL) {
      const less = unguidedDepth(pruning, depth);
      return this.bestOfMoves(less, alpha, beta, ply, expectsCut, NO_CELL, 'search');
    }

    // 9. Singular extension: look deeper at a stored move that is much better than all others.
    // If another move beats beta as well, that is cutoff enough (multi-cut).
    let use: TableMoveUse = 'search';
    if (depth >= pruning.singularDepth && table.bound & AT_LEAST && table.depth >= depth - 3) {
      const bar = table.score - singularMargin(pruning, depth);
      const others = this.bestOfMoves(depth / 2, bar - 1, bar, ply, expectsCut, tableMove, 'skip');
      if (others < bar) use = 'extend';
      else if (bar >= beta && !isPrincipal) return bar;
    }
    return this.bestOfMoves(depth, alpha, beta, ply, expectsCut, tableMove, use);
  }

  private bestOfMoves(
    depth: number,
    alpha: number,
    beta: number,
    ply: number,
    expectsCut: boolean,
    tableMove: number,
    use: TableMoveUse,
  ): number {
    const { board } = this;
    const { pruning } = this.model;
    const picker = this.pickers[ply]!;
    const isThreatened = board.them.openFours > 0;
    const isImproving = this.isImproving(ply);
    const nodeReduction = reductionForNode(
      pruning,
      beta - alpha > 1,
      expectsCut,
      isImproving,
      isThreatened,
    );
    let best = -INFINITE;
    let bestMove = NO_CELL;
    let floor = alpha;

    picker.start(tableMove);
    for (let cell = picker.next(true); cell !== NO_CELL; cell = picker.next(best <= -PROVEN)) {
      if (use === 'skip' && cell === tableMove) continue;
      const { pickedCount, shortfall } = picker;
      const isFirst = best === -INFINITE;

      // 10. Late move pruning.
      if (best > -PROVEN && isTooLate(pruning, depth, pickedCount, shortfall, isImproving)) break;

      // 11. Threat extensions, and late move reductions.
      const extension = use === 'extend' && cell === tableMove ? 1 : 0;
      const left = depth + extension - costOf(pruning, board.us.threatsAt(cell), isThreatened);
      const reduction =
        isFirst || left <= 0
          ? 0
          : nodeReduction + lateMoveReduction(pruning, depth, pickedCount, shortfall);

      const score = this.scoreMove(cell, left, reduction, floor, beta, ply, isFirst, expectsCut);
      if (this.budget.isSpent) return 0;
      if (score > best) best = score;
      if (score > floor) {
        floor = score;
        bestMove = cell;
        if (score >= beta) break;
      }
    }
    if (use === 'skip') return best;
    // With no legal move the threat goes through; with no threat either, Black passes.
    if (best === -INFINITE) return isThreatened ? ply + 4 - WIN : 0;

    // 12. A loss is proven only if passing loses too.
    if (best <= -PROVEN && !isThreatened) {
      best = Math.max(best, this.scorePass(depth, floor, beta, ply));
      if (this.budget.isSpent) return 0;
    }

    // 13. Remember the outcome, for ordering moves and in the table.
    if (best >= beta) this.policy.learnFromCutoff(picker.picked, picker.pickedCount, depth);
    const bound = best >= beta ? AT_LEAST : best > alpha ? EXACT : AT_MOST;
    this.table.store(board, ply, depth, bound, best, this.estimates[ply]!, bestMove);
    return best;
  }

  private scorePass(depth: number, alpha: number, beta: number, ply: number): number {
    this.board.pass();
    const score = negated(this.node(depth - 1, negated(beta), negated(alpha), ply + 1, true));
    this.board.pass();
    return score;
  }

  private smoothedEstimate(ply: number): number {
    const { smoothing } = this.model.pruning;
    return ((1 - smoothing) * this.model.estimate() - smoothing * this.estimates[ply - 1]!) | 0;
  }

  private isImproving(ply: number): boolean {
    return ply < 2 || this.estimates[ply]! > this.estimates[ply - 2]!;
  }
}
