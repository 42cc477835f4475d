import { contains, emptyBoard } from '../../games/gomoku/board.ts';
import { PASS, parsePoint } from '../../games/gomoku/notation.ts';
import type { ImpossibleMove } from './problems.ts';
import { type RecordNode, walk } from './tree.ts';

/** Ends each line of play before its first move on a taken or off-board point. */
export function cutImpossibleMoves(
  root: RecordNode,
  size: number,
  report: (move: ImpossibleMove) => void,
): void {
  const board = emptyBoard(size);
  /** For each point, whether it is taken, after every change on the path so far. */
  const histories = new Map<string, boolean[]>();
  const cut = new Set<RecordNode>();
  let number = 0;
  let isMainLine = true;

  function historyOf(point: string): boolean[] | undefined {
    if (!histories.has(point)) {
      const parsed = parsePoint(point);
      if (parsed.ok && contains(board, parsed.value)) histories.set(point, [false]);
    }
    return histories.get(point);
  }

  function setUp({ setup }: RecordNode, change: (point: string, isTaken: boolean) => void): void {
    if (!setup) return;
    for (const point of setup.empty) change(point, false);
    for (const point of [...setup.black, ...setup.white]) change(point, true);
  }

  const record = (point: string, isTaken: boolean) => historyOf(point)?.push(isTaken);
  const forget = (point: string) => historyOf(point)?.pop();

  function enter(node: RecordNode): void {
    setUp(node, record);
    if (!node.move) return;
    number++;
    const { point } = node.move;
    if (point === PASS) return;
    const history = historyOf(point);
    if (!history || history[history.length - 1]) {
      report({ code: history ? 'occupied' : 'offBoard', number, move: point, isMainLine });
      node.children = [];
      cut.add(node);
    }
    record(point, true);
  }

  function leave(node: RecordNode): void {
    isMainLine = false;
    setUp(node, forget);
    if (node.move) {
      number--;
      forget(node.move.point);
    }
    if (cut.size > 0 && node.children.some((child) => cut.has(child))) {
      node.children = node.children.filter((child) => !cut.delete(child));
    }
  }

  walk(root, enter, leave);
}
