import { gomoku } from '../../games/gomoku/game.ts';
import type { Texts } from '../../locales/texts.ts';
import { boardModel } from '../board/board-model.ts';
import { type BoardScreen, describeLastMove } from '../board/board-screen.ts';
import type { TapPointIntent } from '../board/stone-input.ts';
import type { App } from '../shell/app.ts';
import { button } from '../shell/button.ts';
import type { GameContent } from '../shell/game-page.ts';
import type { PuzzleBook } from './book.ts';
import type { PuzzleController } from './controller.ts';

export type PuzzleIntent =
  | TapPointIntent
  | { readonly type: 'undo' | 'hint' }
  | { readonly type: 'goToNeighbour'; readonly by: 1 | -1 };

export type PuzzleBoard = BoardScreen<PuzzleIntent>;

export function puzzleContent(
  game: PuzzleController,
  book: PuzzleBook,
  app: App,
): GameContent<PuzzleBoard> {
  const { puzzle, input, isSolversTurn } = game;
  const { position, verdict, before } = game.attempt;
  const { puzzles: texts, gomoku: gomokuTexts } = app.texts;
  const view = gomoku.view(position);
  const solver = puzzle.moves.length % 2 === 0 ? 'black' : 'white';
  const isSolved = verdict === 'solved';
  const turn = isSolved ? texts.solved : texts.task(gomokuTexts.colours[solver], puzzle.length);
  const statusLine = input.describe(view) || describeAttempt(game, book, app.texts);
  const news = [before && describeLastMove(view, gomokuTexts), turn, statusLine];
  const next = { type: 'goToNeighbour', by: 1 } as const;
  return {
    title: texts.title,
    subtitle: `${gomokuTexts.rules[puzzle.rule]} · ${texts.progress(...book.standing(puzzle))}`,
    announcement: input.aimed ? statusLine : news.filter(Boolean).join(' '),
    restartLabel: texts.tryAgain,
    route: { page: 'puzzles', query: { id: puzzle.id } },
    game: {
      board: boardModel(view, input, app.settings, gomokuTexts),
      toMove: solver,
      isOpen: isSolversTurn,
      turn,
      statusLine,
      statusButton: isSolved ? button(texts.nextPuzzle, next, { look: 'primary' }) : null,
      answers: [],
      tools: [
        button(texts.previous, { type: 'goToNeighbour', by: -1 }, { icon: 'back' }),
        button(gomokuTexts.undo, { type: 'undo' }, { icon: 'undo', enabled: before !== null }),
        button(gomokuTexts.hint, { type: 'hint' }, { icon: 'hint', enabled: isSolversTurn }),
        button(texts.next, next, { icon: 'next' }),
      ],
      result: null,
    },
  };
}

function describeAttempt(
  { puzzle, attempt: { verdict } }: PuzzleController,
  book: PuzzleBook,
  texts: Texts,
): string {
  const { verdicts, kinds, solvedBefore } = texts.puzzles;
  if (verdict === 'solved') return '';
  if (verdict === 'waiting') return texts.gomoku.thinking;
  if (verdict !== 'start') return verdicts[verdict];
  return book.isSolved(puzzle) ? `${kinds[puzzle.kind]} ${solvedBefore}` : kinds[puzzle.kind];
}
