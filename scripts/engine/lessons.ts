import { unwrap } from '../../src/core/result.ts';
import { listCandidates } from '../../src/engine/candidates.ts';
import { BLACK, CELLS, cellAt } from '../../src/engine/cells.ts';
import { FastBoard } from '../../src/engine/fast-board.ts';
import { isForbidden } from '../../src/engine/fouls.ts';
import { POINTS_PER_LOGIT, PROVEN } from '../../src/engine/scores.ts';
import { scoreOnSight, UNDECIDED } from '../../src/engine/threats.ts';
import { parsePoint, splitPos } from '../../src/games/gomoku/notation.ts';
import type { Rule } from '../../src/games/gomoku/rules.ts';
import { GAME_SIZE, type Game } from './games.ts';

/** What a position of a self-play game teaches. */
export interface Lesson {
  /** It holds the position until the next lesson is taken. */
  readonly board: FastBoard;
  /** The chance that the player to move wins. */
  readonly chance: number;
  /** The legal candidates, the search's choice first. Where everything loses, there are none. */
  readonly moves: readonly number[];
}

/** How much of a position's target comes from the next one's, as in TD(λ). */
const LAMBDA = 0.7;

const boards = new Map<Rule, FastBoard>();

/** The positions of a game that the search would evaluate. */
export function* lessonsOf(game: Game): Generator<Lesson> {
  const board = boards.get(game.rule) ?? new FastBoard(game.rule, GAME_SIZE);
  boards.set(game.rule, board);
  while (board.stoneCount > 0) board.lift();
  board.toMove = BLACK;
  for (const move of splitPos(game.opening)) board.play(cellOf(move));
  const chances = chancesIn(game);
  for (const [turn, { played, best, score }] of game.turns.entries()) {
    if (board.them.fives === 0 && scoreOnSight(board, 0) === UNDECIDED) {
      const moves = score > -PROVEN ? movesFrom(board, cellOf(best)) : [];
      yield { board, chance: chances[turn]!, moves };
    }
    board.play(cellOf(played));
  }
}

function chancesIn({ turns }: Game): number[] {
  const chances = turns.map(({ score }) => 1 / (1 + Math.exp(-score / POINTS_PER_LOGIT)));
  for (let turn = turns.length - 2; turn >= 0; turn--) {
    const { played, best, score } = turns[turn]!;
    if (played !== best || Math.abs(score) >= PROVEN) continue;
    chances[turn] = (1 - LAMBDA) * chances[turn]! + LAMBDA * (1 - chances[turn + 1]!);
  }
  return chances;
}

const list = new Int32Array(CELLS);

function movesFrom(board: FastBoard, best: number): number[] {
  const moves = [best];
  for (let index = 0, count = listCandidates(board, list); index < count; index++) {
    const cell = list[index]!;
    if (cell !== best && !isForbidden(board, cell)) moves.push(cell);
  }
  return moves;
}

function cellOf(move: string): number {
  const { column, row } = unwrap(parsePoint(move));
  return cellAt(column, row);
}
