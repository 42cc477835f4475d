// Yixin-Board's .sav: the height, the width and the number of moves, and then a row and a column for each.
import { err, ok } from '../../core/result.ts';
import { isBoardSize } from '../../games/gomoku/rules.ts';
import { pointFromTop } from './grid.ts';
import { filledLines } from './lines.ts';
import { MAX_NODES, type RecordWarning } from './problems.ts';
import type { Drafts } from './reading.ts';
import { treeOf } from './record.ts';

export const YIXIN_START = /^\s*(\d{1,2})\s+(\d{1,2})\s+(\d+)(?=\s+-?\d+\s+-?\d|\s*(?:\d+\s*)?$)/;

const MOVE = /^(-?\d+)\s+(-?\d+)$/;
/** Until 2015, the second number was the rule. */
const OLD_RULES = ['Freestyle', 'Standard', 'Renju', 'RIF', 'Freestyle'];

export function readYixin(text: string): Drafts {
  const [header = '', height, width, count] = YIXIN_START.exec(text) ?? [];
  const size = Number(height);
  const rule = OLD_RULES[Number(width)];
  if (!isBoardSize(size) || (!rule && Number(width) !== size))
    return err({ cause: 'badSize', found: `${rule ? height : width}x${height}` });
  if (Number(count) > MAX_NODES) return err({ cause: 'tooManyNodes' });
  const moves: string[] = [];
  let place = { line: 1 };
  for (const { line, content } of filledLines(text, header.length)) {
    const [, row, column] = MOVE.exec(content) ?? [];
    place = { line };
    if (moves.length === Number(count)) return err({ cause: 'unexpected', place, found: content });
    if (!column) return err({ cause: 'badMove', place, found: content });
    moves.push(pointFromTop(Number(column), Number(row), size) ?? content);
  }
  const warnings: RecordWarning[] =
    moves.length < Number(count) ? [{ code: 'unfinished', place }] : [];
  return ok([{ moves: treeOf(moves), statedSize: size, info: rule ? { rule } : {}, warnings }]);
}
