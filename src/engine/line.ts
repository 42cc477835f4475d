import { listCandidates } from './candidates.ts';
import { CELLS, EMPTY, NO_CELL } from './cells.ts';
import type { FastBoard } from './fast-board.ts';
import { isForbidden } from './fouls.ts';
import { MAKES_FIVE, MAKES_FORK, MAKES_OPEN_FOUR } from './patterns.ts';
import type { Search } from './search.ts';
import { MAX_STONES } from './side.ts';
import { scoreOnSight, UNDECIDED } from './threats.ts';

/** The move behind a win that `scoreOnSight` saw. */
export function finishingMove({ us }: FastBoard): number {
  if (us.fives > 0) return us.find(MAKES_FIVE);
  return us.find(us.openFours > 0 ? MAKES_OPEN_FOUR : MAKES_FORK);
}

const FOURS_NODES = 2_000;

/** The play that the search expects from some first moves on, as far as it is remembered. */
export function expectedLine(search: Search, start: readonly number[], isWin: boolean): number[] {
  const { board } = search;
  const line: number[] = [];
  for (let cell = start[0]!; cell !== NO_CELL; ) {
    const isFive = board.us.threatsAt(cell) & MAKES_FIVE;
    line.push(cell);
    board.play(cell);
    if (isFive) break;
    const isLoser = isWin && line.length % 2 === 1;
    cell =
      start[line.length] ||
      knownMove(search) ||
      (isLoser ? anyDefence(search) : isWin ? firstFour(search) : NO_CELL);
    if (board.stones[cell] !== EMPTY || isForbidden(board, cell)) break;
  }
  for (let left = line.length; left > 0; left--) board.undo();
  return line;
}

function knownMove({ board, table }: Search): number {
  if (scoreOnSight(board, 0) > 0) return finishingMove(board);
  if (board.them.fives > 0) return board.them.find(MAKES_FIVE);
  return table.probe(board, 0) ? table.move : NO_CELL;
}

function firstFour({ fours }: Search): number {
  return fours.findWin(0, FOURS_NODES) === UNDECIDED ? NO_CELL : fours.move;
}

/** The table keeps no move where all of them lose, so the likeliest stands for the rest. */
function anyDefence({ board, policy }: Search): number {
  const list = new Int32Array(MAX_STONES);
  const count = listCandidates(board, list);
  policy.rate(list, count);
  const cells = Array.from(
    list.subarray(0, count).sort().reverse(),
    (entry) => entry & (CELLS - 1),
  );
  return cells.find((cell) => !isForbidden(board, cell)) ?? board.them.find(MAKES_OPEN_FOUR);
}
