import { unwrap } from '../../src/core/result.ts';
import { listCandidates } from '../../src/engine/candidates.ts';
import { BLACK, CELLS, cellAt } from '../../src/engine/cells.ts';
import { FastBoard } from '../../src/engine/fast-board.ts';
import { isForbidden } from '../../src/engine/fouls.ts';
import { headFor } from '../../src/engine/model.ts';
import { PATTERNS } from '../../src/engine/patterns.ts';
import { dangerIn, OFFSET_KINDS, theirFocus } from '../../src/engine/policy.ts';
import { POINTS_PER_LOGIT, PROVEN } from '../../src/engine/scores.ts';
import type { Side } from '../../src/engine/side.ts';
import { scoreOnSight, UNDECIDED } from '../../src/engine/threats.ts';
import { parsePoint, splitPos } from '../../src/games/gomoku/notation.ts';
import type { Rule } from '../../src/games/gomoku/rules.ts';
import type { Game } from './games.ts';

/** A row is a pattern, counted on past all the others when its player can foul. */
export const ROWS = 2 * PATTERNS.length;

/** One position to learn from. */
export interface Sample {
  readonly head: number;
  /** The chance that the player to move wins. */
  readonly chance: number;
  /** Pairs of a row and how many cells have it: the mover's, then from `theirsStart` the other's. */
  readonly counts: Uint16Array;
  readonly theirsStart: number;
  readonly danger: number;
  /** For each candidate, best first: our row, their row, and both offset kinds in one number. */
  readonly moves: Uint16Array;
}

/** How much of a position's target comes from the next one's, as in TD(λ). */
const LAMBDA = 0.7;

const boards = new Map<Rule, FastBoard>();

/** The positions of a game that the search would evaluate. */
export function samplesOf(game: Game): Sample[] {
  const board = boards.get(game.rule) ?? new FastBoard(game.rule, 15);
  boards.set(game.rule, board);
  while (board.stoneCount > 0) board.lift();
  board.toMove = BLACK;
  for (const move of splitPos(game.opening)) board.play(cellOf(move));
  const chances = chancesIn(game);
  const samples: Sample[] = [];
  game.turns.forEach(({ played, best, score }, turn) => {
    if (board.them.fives === 0 && scoreOnSight(board, 0) === UNDECIDED) {
      const ours = countRows(board.us);
      samples.push({
        head: headFor(board.black.canFoul, board.toMove),
        chance: chances[turn]!,
        counts: Uint16Array.from([...ours, ...countRows(board.them)]),
        theirsStart: ours.length,
        danger: dangerIn(board),
        // Where everything loses, the choice teaches nothing.
        moves: Uint16Array.from(score > -PROVEN ? describeMoves(board, cellOf(best)) : []),
      });
    }
    board.play(cellOf(played));
  });
  return samples;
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

function rowAt(side: Side, cell: number): number {
  return side.patterns[cell]! + (side.canFoul ? PATTERNS.length : 0);
}

const tally = new Uint16Array(ROWS);

function countRows(side: Side): number[] {
  const rows: number[] = [];
  for (let cell = cellAt(0, 0); cell <= cellAt(14, 14); cell++) {
    if (side.patterns[cell] !== 0 && tally[rowAt(side, cell)]!++ === 0)
      rows.push(rowAt(side, cell));
  }
  const pairs: number[] = [];
  for (const row of rows) {
    pairs.push(row, tally[row]!);
    tally[row] = 0;
  }
  return pairs;
}

const list = new Int32Array(CELLS);

function describeMoves(board: FastBoard, best: number): number[] {
  const numbers: number[] = [];
  const describe = (cell: number): void => {
    const fromOurs = OFFSET_KINDS[CELLS + cell - board.recent(2)]!;
    const fromTheirs = OFFSET_KINDS[CELLS + cell - theirFocus(board)]!;
    numbers.push(rowAt(board.us, cell), rowAt(board.them, cell), (fromOurs << 8) | fromTheirs);
  };
  describe(best);
  for (const cell of list.subarray(0, listCandidates(board, list))) {
    if (cell !== best && !isForbidden(board, cell)) describe(cell);
  }
  return numbers;
}

function cellOf(move: string): number {
  const { column, row } = unwrap(parsePoint(move));
  return cellAt(column, row);
}
