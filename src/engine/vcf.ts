import type { Budget } from './budget.ts';
import { areInLine, NO_CELL, WHITE } from './cells.ts';
import type { FastBoard } from './fast-board.ts';
import { isForbidden } from './fouls.ts';
import { MAKES_FIVE, MAKES_FORK, MAKES_FOUR } from './patterns.ts';
import { MAX_PLY, WIN } from './scores.ts';
import { MAX_STONES } from './side.ts';
import { scoreOnSight, UNDECIDED } from './threats.ts';

/** Victory by continuous fours: looks for a win in which every reply is forced. */
export class FoursSearch {
  /** The first move of the last win found. */
  move = NO_CELL;

  private readonly lists = new Int32Array(MAX_STONES * MAX_PLY);
  private nodeLimit = 0;

  constructor(
    private readonly board: FastBoard,
    private readonly budget: Budget,
  ) {}

  /** The score of a win for the player to move, or `UNDECIDED` if so many nodes show none. */
  findWin(ply: number, nodes: number): number {
    this.nodeLimit = this.budget.nodes + nodes;
    return this.attack(ply, NO_CELL, 0);
  }

  private attack(ply: number, lastFour: number, start: number): number {
    const { board, budget, lists } = this;
    const { us, them } = board;
    if (us.fours === 0 || ply >= MAX_PLY) return UNDECIDED;
    if (them.fives > 0) {
      // Their block made a four, so the attack goes on only if our block makes one too.
      const block = them.find(MAKES_FIVE);
      return us.threatsAt(block) & MAKES_FOUR ? this.tryFour(block, ply, start) : UNDECIDED;
    }
    // Under Renju even a bare four wins for White if Black may not block it.
    const triesAll = board.toMove === WHITE && them.canFoul;
    const end = us.listFours(MAKES_FOUR, lists, start);
    for (let index = start; index < end; index++) {
      const cell = lists[index]!;
      // Following one thread of fours spares trying unrelated ones in every order.
      const follows = lastFour === NO_CELL || areInLine(cell, lastFour);
      if (!follows && !(us.threatsAt(cell) & MAKES_FORK)) continue;
      if (!triesAll && !board.isUsefulFour(cell)) continue;
      const score = this.tryFour(cell, ply, end);
      if (score !== UNDECIDED || budget.isSpent || budget.nodes >= this.nodeLimit) return score;
    }
    return UNDECIDED;
  }

  private tryFour(cell: number, ply: number, start: number): number {
    const { board, budget } = this;
    if (isForbidden(board, cell)) return UNDECIDED;
    board.play(cell);
    budget.countNode();
    const block = board.them.find(MAKES_FIVE);
    let score = WIN - ply - 3;
    if (board.them.fives === 1 && !isForbidden(board, block)) {
      board.play(block);
      budget.countNode();
      score = scoreOnSight(board, ply + 2);
      if (score === UNDECIDED) score = this.attack(ply + 2, cell, start);
      board.undo();
    }
    board.undo();
    if (score <= 0) return UNDECIDED;
    this.move = cell;
    return score;
  }
}
