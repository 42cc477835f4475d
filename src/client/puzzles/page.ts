import * as v from 'valibot';
import type { Puzzle } from '../../analysis/puzzle.ts';
import { validated } from '../../core/json.ts';
import { err, ok } from '../../core/result.ts';
import type { EngineClient } from '../engine/engine-client.ts';
import type { App } from '../shell/app.ts';
import { Autosave } from '../shell/autosave.ts';
import {
  type GameContent,
  GamePage,
  type GamePageIntent,
  type GamePageScreen,
  type GameSheets,
} from '../shell/game-page.ts';
import { notice } from '../shell/notices.ts';
import type { Page } from '../shell/page.ts';
import { PuzzleBook } from './book.ts';
import { PuzzleController, type SavedPuzzle } from './controller.ts';
import { puzzleOptions } from './options.ts';
import { type PuzzleBoard, type PuzzleIntent, puzzleContent } from './screen.ts';

export type PuzzlesPageIntent = GamePageIntent | PuzzleIntent;
export type PuzzlesPageScreen = GamePageScreen<PuzzleBoard, PuzzlesPageIntent>;

export async function createPuzzlesPage(
  app: App,
  engine: EngineClient,
): Promise<Page<PuzzlesPageScreen, PuzzlesPageIntent>> {
  await Promise.all([app.loadTexts('puzzles', 'gomoku'), app.collection.open()]);
  const book = new PuzzleBook(app);
  const puzzleOf = (saved?: SavedPuzzle): Puzzle =>
    (saved && book.find(saved.id)) ?? book.firstUnsolved(book.under('freestyle'));
  const autosave = new Autosave<SavedPuzzle, PuzzleController>(app, {
    name: 'puzzles',
    read: (data) => validated(v.object({ id: v.string() }), data),
    fresh: (last) => (last ? book.neighbour(puzzleOf(last), 1) : puzzleOf()),
    again: (saved) => saved,
    fromLink({ id }) {
      if (id === undefined) return ok(null);
      return book.find(id) ? ok({ id }) : err(notice('puzzles', 'badLink'));
    },
    open: (saved, context) => new PuzzleController(puzzleOf(saved), { ...context, book, engine }),
  });
  return new PuzzlesPage(app, autosave, book);
}

class PuzzlesPage extends GamePage<SavedPuzzle, PuzzleController, PuzzleBoard, PuzzlesPageIntent> {
  constructor(
    app: App,
    autosave: Autosave<SavedPuzzle, PuzzleController>,
    private readonly book: PuzzleBook,
  ) {
    super(app, autosave);
  }

  protected gameContent(): GameContent<PuzzleBoard> {
    return puzzleContent(this.autosave.game, this.book, this.app);
  }

  protected play(intent: PuzzlesPageIntent): void {
    const { autosave, book } = this;
    const { game } = autosave;
    if (intent.type === 'tapPoint') game.tap(intent);
    else if (intent.type === 'undo') game.undo();
    else if (intent.type === 'hint') void game.hint();
    else if (intent.type === 'goToNeighbour')
      autosave.start(book.neighbour(game.puzzle, intent.by));
  }

  protected async loadSheets(): Promise<GameSheets> {
    const { app, autosave, book } = this;
    await app.loadTexts('gomokuOptions');
    const options = puzzleOptions(app, book, autosave.game.puzzle, (puzzle) =>
      autosave.start(puzzle),
    );
    return { options, help: app.texts.puzzles.help };
  }

  protected override onLeave(): void {
    super.onLeave();
    this.app.dismiss('noEngine');
  }
}
