import type { Random } from '../core/random.ts';
import { listCandidates, listEmpty, listOutsiders } from './candidates.ts';
import { cellAt, NO_CELL } from './cells.ts';
import { finishingMove } from './line.ts';
import { MAKES_FIVE } from './patterns.ts';
import { lateMoveReduction } from './pruning.ts';
import {
  byRating,
  type Choice,
  legalMoves,
  type RatedMove,
  ratedMoves,
  type ScoredLine,
} from './root-moves.ts';
import { INFINITE, isProven, POINTS_PER_LOGIT, PROVEN, WIN } from './scores.ts';
import type { Search } from './search.ts';
import { WinFinder } from './solver/win-finder.ts';
import { scoreOnSight, UNDECIDED } from './threats.ts';

export const MAX_DEPTH = 60;
const FIRST_STONE_DEPTH = 8;
const ROOT_FOURS_NODES = 2_000;
const ASPIRATION_WIDTH = 35;

export interface RootOptions {
  readonly depth: number;
  /** How many of the best moves get a true score. */
  readonly lines: number;
  readonly excluded: ReadonlySet<number>;
  /** For games: answers at once when only one move does not lose, and leaves the solvers out. */
  readonly hurries: boolean;
  /** Each move's score is shifted by up to this much either way. */
  readonly noise?: { readonly points: number; readonly random: Random };
  readonly onDepth?: (choice: Choice) => void;
}

interface RootMove extends RatedMove {
  readonly bias: number;
  score: number;
}

/** Finds the best moves of the position on the board. */
export function chooseAtRoot(search: Search, options: RootOptions): Choice {
  const { board } = search;
  const centre = cellAt(board.size >> 1, board.size >> 1);
  search.start();
  if (board.stoneCount > 0 || options.lines > 1 || options.excluded.has(centre)) {
    return new Root(search, options).deepen();
  }
  // The first stone goes in the centre, and a short search gives its score.
  const others = legalMoves(search, new Set([centre])).map(({ cell }) => cell);
  const depth = Math.min(options.depth, FIRST_STONE_DEPTH);
  return new Root(search, { ...options, depth, excluded: new Set(others) }).deepen();
}

/** One search's first moves. Each is open until it is proven to win or to lose. */
class Root {
  private readonly won: ScoredLine[] = [];
  private readonly lost: ScoredLine[] = [];
  /** Best first. */
  private open: RootMove[];
  /** Moves far from every stone, which are opened only when too few others are left. */
  private readonly outsiders: RootMove[];
  private depth = 0;

  constructor(
    private readonly search: Search,
    private readonly options: RootOptions,
  ) {
    const { board } = search;
    // The candidates assume that there is no five to make.
    const hasFive = board.us.fives > 0;
    this.open = this.listMoves(hasFive ? listEmpty : listCandidates);
    this.outsiders = hasFive ? [] : this.listMoves(listOutsiders);
    this.findQuickResults();
    this.closeProvenMoves();
  }

  /** Iterative deepening: searches one ply deeper each time, until a limit or a proof. */
  deepen(): Choice {
    const { search, options } = this;
    const { budget } = search;
    const finder = options.hurries ? undefined : new WinFinder(search);
    while (this.depth < options.depth && !budget.isSpent && this.linesLeft() > 0) {
      if (options.hurries && this.open.length + this.outsiders.length === 1 && options.lines === 1)
        break;
      // Multi-PV: each line is the best of the moves that no line above it has.
      for (let rank = 0; rank < this.linesLeft() && !budget.isSpent; ) {
        this.searchWithAspiration(rank);
        const wins = this.won.length;
        this.closeProvenMoves();
        if (this.won.length === wins) rank++;
      }
      if (budget.isSpent) break;
      this.depth++;
      if (this.won.length === 0 && this.open.length > 0) {
        const win = finder?.catchUp(
          this.open.map(({ cell }) => cell),
          this.open[0]!.score,
        );
        if (win) this.addWin(win);
      }
      options.onDepth?.(this.choice());
    }
    return this.choice();
  }

  private listMoves(listCells: typeof listEmpty): RootMove[] {
    const { noise, excluded } = this.options;
    const score = this.search.model.estimate();
    return ratedMoves(this.search, listCells, excluded)
      .map(({ cell, rating }) => {
        const bias = noise ? Math.round((2 * noise.random() - 1) * noise.points) : 0;
        return { cell, rating: rating + bias / POINTS_PER_LOGIT, bias, score };
      })
      .sort(byRating);
  }

  /** What the threat counts or a short search by fours prove. */
  private findQuickResults(): void {
    const { board, budget, fours } = this.search;
    const onSight = scoreOnSight(board, 0);
    if (onSight > 0) this.addWin({ line: [finishingMove(board)], score: onSight });
    for (const move of this.open) {
      if (board.us.threatsAt(move.cell) & MAKES_FIVE) move.score = WIN - 1;
      if (onSight < 0) move.score = onSight;
    }
    if (onSight !== UNDECIDED || budget.isSpent) return;
    const score = fours.findWin(0, ROOT_FOURS_NODES);
    if (score !== UNDECIDED) this.addWin({ line: [fours.move], score });
  }

  private addWin(win: ScoredLine): void {
    if (this.options.excluded.has(win.line[0]!)) return;
    this.won.push(win);
    this.open = this.open.filter(({ cell }) => cell !== win.line[0]);
  }

  private closeProvenMoves(): void {
    for (const { cell, score } of this.open) {
      if (isProven(score)) (score > 0 ? this.won : this.lost).push({ line: [cell], score });
    }
    this.open = this.open.filter(({ score }) => !isProven(score));
    const isShort = this.won.length + this.open.length < this.options.lines;
    if (isShort) this.open.push(...this.outsiders.splice(0));
  }

  /** How many of the lines asked for have still to be searched. */
  private linesLeft(): number {
    return Math.min(this.options.lines - this.won.length, this.open.length);
  }

  /** Aspiration windows: expects a score near the last one, and widens the window when wrong. */
  private searchWithAspiration(rank: number): void {
    const expected = this.open[rank]!.score;
    let width = this.depth < 3 ? INFINITE : ASPIRATION_WIDTH;
    let alpha = Math.max(-PROVEN, expected - width);
    let beta = Math.min(PROVEN, expected + width);
    for (;;) {
      const score = this.searchMoves(rank, alpha, beta);
      if (this.search.budget.isSpent || isProven(score)) return;
      if (score > alpha && score < beta) break;
      width *= 2;
      if (score <= alpha) alpha = Math.max(-PROVEN, score - width);
      else beta = Math.min(PROVEN, score + width);
    }
    // A later line can come out better than an earlier one, since it was searched with more knowledge.
    const above = this.open.findIndex(
      ({ score }) => score < this.open[rank]!.score && !isProven(score),
    );
    if (above >= 0 && above < rank) this.promote(rank, above);
  }

  /** One pass over the moves from a rank on. Each that beats alpha takes that rank. */
  private searchMoves(rank: number, alpha: number, beta: number): number {
    const { search, open, depth } = this;
    const { pruning } = search.model;
    const topRating = Math.max(...open.slice(rank).map((move) => move.rating));
    let best = -INFINITE;
    for (let index = rank; index < open.length && best < beta; index++) {
      const move = open[index]!;
      if (isProven(move.score)) continue;
      const isFirst = best === -INFINITE;
      const floor = Math.max(alpha, best);
      const shortfall = topRating - move.rating;
      const lateness = lateMoveReduction(pruning, depth, index + 1 - rank, shortfall);
      const reduction = isFirst ? 0 : pruning.rootScale * lateness - pruning.rootRelief;
      const [low, high] = [shifted(floor, -move.bias), shifted(beta, -move.bias)];
      const found = search.scoreMove(move.cell, depth, reduction, low, high, 0, isFirst, false);
      if (search.budget.isSpent) break;
      const score = shifted(found, move.bias);
      if (score > floor || isProven(score)) move.score = score;
      if (score <= -PROVEN) continue;
      best = Math.max(best, score);
      if (score > floor) this.promote(index, rank);
    }
    return best;
  }

  private promote(index: number, rank: number): void {
    this.open.splice(rank, 0, ...this.open.splice(index, 1));
  }

  private choice(): Choice {
    const { lines: count } = this.options;
    const byScore = (a: ScoredLine, b: ScoredLine): number => b.score - a.score;
    // A line that the last depth did not reach keeps its older score, up to that of the line above.
    let ceiling = INFINITE;
    const open = this.open.slice(0, count).map(({ cell, score }) => {
      ceiling = Math.min(ceiling, score);
      return { line: [cell], score: ceiling };
    });
    const lines = [...this.won.sort(byScore), ...open, ...this.lost.sort(byScore)];
    if (lines.length < count) lines.push(...this.hopelessLines(lines));
    return { lines: lines.slice(0, count), depth: this.depth };
  }

  /** The moves that ignore a four or an open three, and so were never listed. */
  private hopelessLines(listed: readonly ScoredLine[]): ScoredLine[] {
    const { them } = this.search.board;
    const score = them.fives > 0 ? 2 - WIN : them.openFours > 0 ? 4 - WIN : 0;
    const cells = legalMoves(this.search, this.options.excluded)
      .map(({ cell }) => cell)
      .filter((cell) => !listed.some(({ line }) => line[0] === cell));
    if (listed.length + cells.length === 0) cells.push(NO_CELL);
    return cells.map((cell) => ({ line: [cell], score }));
  }
}

function shifted(score: number, bias: number): number {
  return isProven(score) ? score : score + bias;
}
