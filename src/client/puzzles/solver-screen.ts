import type { BoardScreen } from '../board/board-screen.ts';
import type { App } from '../shell/app.ts';
import { button } from '../shell/button.ts';
import type { Solver, SolverIntent } from './solver.ts';
import { numberedLine, solverBoard } from './solver-board.ts';
import { describeSolving } from './solver-words.ts';

/** What a puzzle and a lesson show alike. The page adds the task, and what follows the end. */
export function solverScreen(
  solver: Solver,
  app: App,
  coordinates: boolean,
): BoardScreen<SolverIntent> {
  const { gomoku, solving } = app.texts;
  const { isSolversTurn, isWrong, canUndo, hint } = solver;
  const canHint = (isSolversTurn || isWrong) && hint?.step !== 'point';
  return {
    board: solverBoard(solver, app.texts, coordinates),
    toMove: solver.puzzle.position.toMove,
    isOpen: isSolversTurn,
    turn: '',
    statusLine: describeSolving(solver, app.texts),
    statusButton: isWrong ? button(solving.takeBack, { type: 'undo' }, { look: 'primary' }) : null,
    answers: [],
    tools: [
      button(gomoku.undo, { type: 'undo' }, { icon: 'undo', enabled: canUndo }),
      button(gomoku.hint, { type: 'hint' }, { icon: 'hint', enabled: canHint }),
    ],
    result: null,
  };
}

/** A screen reader cannot see the numbered stones, so it is given their points. */
export function announcementOf(solver: Solver, { turn, statusLine }: BoardScreen<unknown>): string {
  const isAboutMove = solver.input.aimed !== null || solver.hint !== null;
  const parts = isAboutMove ? [statusLine] : [turn, statusLine, numberedLine(solver).join(', ')];
  return parts.filter(Boolean).join(' ');
}
