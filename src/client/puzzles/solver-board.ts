import { unwrap } from '../../core/result.ts';
import { parsePoint } from '../../games/gomoku/notation.ts';
import { threatsOf } from '../../games/gomoku/threats.ts';
import type { Texts } from '../../locales/texts.ts';
import { type BoardModel, boardModel, outline, type Stroke } from '../board/board-model.ts';
import { withLabels } from '../board/labels.ts';
import { withThreats } from '../board/threat-marks.ts';
import type { Solver } from './solver.ts';

/** The second hint boxes in a square of this many points each way. */
const AREA_SIDE = 4;

/** The board, with the solution or the answer to a wrong move numbered on it. */
export function solverBoard(solver: Solver, texts: Texts, coordinates: boolean): BoardModel {
  const { view, input, hint, lastTurn, puzzle } = solver;
  const [lastMove = null] = lastTurn?.moves ?? [];
  const aimed = input.aimed ?? (puzzle.kind === 'foul' && !solver.isWrong ? lastMove : null);
  const isWaiting = lastTurn?.verdict === 'waiting';
  const marks = { aimed: isWaiting ? null : aimed };
  const plain = boardModel(view, marks, { coordinates, moveNumbers: false }, texts.gomoku);
  const line = numberedLine(solver);
  const board = withLabels(plain, new Map(line.map((move, ply) => [move, `${ply + 1}`])));
  if (hint?.step === 'area') return { ...board, strokes: boxAround(hint.move, board.size) };
  if (lastTurn?.verdict === 'allowed') {
    const threats = threatsOf(view, 'black').filter(({ stones }) =>
      stones.includes(lastMove ?? ''),
    );
    return withThreats(board, threats, 'area');
  }
  // The stroke through the five would hide the numbers.
  return line.length > 0 ? { ...board, strokes: [] } : board;
}

export function numberedLine({ attempt, lastTurn, isWrong, position }: Solver): readonly string[] {
  const line = isWrong ? lastTurn?.moves : attempt.help?.kind === 'solution' && position.moves;
  return line && line.length > 1 ? line : [];
}

/** The squares tile the board, so a point's place in its square gives nothing away. */
function boxAround(move: string, size: number): Stroke[] {
  const { column, row } = unwrap(parsePoint(move));
  const startOf = (place: number): number =>
    Math.min(place - (place % AREA_SIDE), size - AREA_SIDE) - 0.5;
  const [left, top] = [startOf(column), startOf(size - 1 - row)];
  return outline({ x: left, y: top }, { x: left + AREA_SIDE, y: top + AREA_SIDE });
}
