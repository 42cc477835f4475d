import { gomoku } from '../../games/gomoku/game.ts';
import { boardModel } from '../board/board-model.ts';
import { type BoardScreen, describeLastMove } from '../board/board-screen.ts';
import { withLabels } from '../board/labels.ts';
import type { TapPointIntent } from '../board/stone-input.ts';
import type { App } from '../shell/app.ts';
import { button } from '../shell/button.ts';
import type { GameContent } from '../shell/game-page.ts';
import type { Button } from '../shell/page.ts';
import { minutesToWait } from './attempt.ts';
import type { PuzzleBook } from './book.ts';
import type { PuzzleController } from './controller.ts';
import { describeEnd, describeGoal } from './describe.ts';

export type PuzzleIntent =
  | TapPointIntent
  | { readonly type: 'undo' | 'hint' | 'showSolution' | 'nextUnsolved' | 'restart' }
  | { readonly type: 'goToNeighbour'; readonly by: 1 | -1 };

export type PuzzleBoard = BoardScreen<PuzzleIntent>;

export function puzzleContent(
  game: PuzzleController,
  book: PuzzleBook,
  app: App,
): GameContent<PuzzleBoard> {
  const { puzzle, input, isSolversTurn, position, verdict, help } = game;
  const { puzzles: texts, gomoku: gomokuTexts } = app.texts;
  const view = gomoku.view(position);
  const caption = book.captionOf(puzzle);
  const hasMoved = verdict !== 'start';
  const isWon = verdict === 'won';
  const turn = isWon ? describeEnd(help, app.texts) : describeGoal(caption, app.texts);
  const statusLine = input.describe(view) || describeAttempt(game, book, app);
  const line = help?.kind === 'solution' ? position.moves.slice(puzzle.moves.length) : [];
  const labels = new Map(line.map((move, ply) => [move, `${ply + 1}`]));
  const news = [
    hasMoved && (line.join(', ') || describeLastMove(view, gomokuTexts)),
    turn,
    statusLine,
  ];
  const board = withLabels(
    boardModel(
      view,
      { aimed: input.aimed },
      { ...app.settings, moveNumbers: app.settings.moveNumbers && line.length === 0 },
      gomokuTexts,
    ),
    labels,
  );
  return {
    title: texts.title,
    subtitle: `${gomokuTexts.rules[puzzle.rule]} · ${texts.progress(...book.standing(puzzle))}`,
    announcement: input.aimed ? statusLine : news.filter(Boolean).join(' '),
    restartLabel: texts.tryAgain,
    route: { page: 'puzzles', query: { id: puzzle.id } },
    game: {
      // The stroke through the five would hide the solution's numbers.
      board: isWon && line.length > 0 ? { ...board, strokes: [] } : board,
      toMove: caption.solver,
      isOpen: isSolversTurn,
      turn,
      statusLine,
      statusButton: isWon ? onwardButton(game, book, app) : null,
      answers: [],
      tools: [
        button(texts.previous, { type: 'goToNeighbour', by: -1 }, { icon: 'back' }),
        button(gomokuTexts.undo, { type: 'undo' }, { icon: 'undo', enabled: hasMoved }),
        button(gomokuTexts.hint, { type: 'hint' }, { icon: 'hint', enabled: isSolversTurn }),
        button(texts.solution, { type: 'showSolution' }, { icon: 'analyse', enabled: !isWon }),
        button(texts.next, { type: 'goToNeighbour', by: 1 }, { icon: 'next' }),
      ],
      result: null,
    },
  };
}

/** A puzzle that was finished with help is offered again, once a new attempt would count. */
function onwardButton(
  { puzzle, help }: PuzzleController,
  book: PuzzleBook,
  { texts, host }: App,
): Button<PuzzleIntent> | null {
  const { nextPuzzle, tryAgain } = texts.puzzles;
  if (book.isSolved(puzzle))
    return button(nextPuzzle, { type: 'nextUnsolved' }, { look: 'primary' });
  const isDue = minutesToWait(help, host.date()) === 0;
  return isDue ? button(tryAgain, { type: 'restart' }, { look: 'primary' }) : null;
}

function describeAttempt(
  { puzzle, verdict, help }: PuzzleController,
  book: PuzzleBook,
  { texts, host }: App,
): string {
  const { verdicts, kinds, solvedBefore, notSolved } = texts.puzzles;
  if (verdict === 'waiting') return texts.gomoku.thinking;
  if (verdict !== 'start' && verdict !== 'won') return verdicts[verdict];
  const isSolved = book.isSolved(puzzle);
  if (help && !isSolved) return notSolved(minutesToWait(help, host.date()));
  if (verdict === 'won') return '';
  return isSolved ? `${kinds[puzzle.kind]} ${solvedBefore}` : kinds[puzzle.kind];
}
