import type { Puzzle } from '../../analysis/puzzle.ts';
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
import { type Attempt, itemIdOf } from './attempt.ts';
import { PuzzleBook } from './book.ts';
import { PuzzleController } from './controller.ts';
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
  const puzzleOf = ({ id }: Attempt): Puzzle => book.find(id) ?? first();
  const first = (): Puzzle => book.firstUnsolved(book.under('freestyle'));
  const autosave = new Autosave<Attempt, PuzzleController>(app, {
    name: 'puzzles',
    read: (data) => book.read(data),
    idOf: itemIdOf,
    fresh: (last) => book.attemptAt(last ? book.nextUnsolved(puzzleOf(last)) : first()),
    again: (attempt) => ({ ...attempt, turns: [] }),
    fromLink({ id }) {
      if (id === undefined) return ok(null);
      const puzzle = book.find(id);
      return puzzle ? ok(book.attemptAt(puzzle)) : err(notice('puzzles', 'badLink'));
    },
    open: (saved, context) =>
      new PuzzleController(puzzleOf(saved), saved, { ...context, book, engine }),
  });
  return new PuzzlesPage(app, autosave, book);
}

class PuzzlesPage extends GamePage<Attempt, PuzzleController, PuzzleBoard, PuzzlesPageIntent> {
  constructor(
    app: App,
    autosave: Autosave<Attempt, PuzzleController>,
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
    else if (intent.type === 'showSolution') game.showSolution();
    else if (intent.type === 'nextUnsolved') this.open(book.nextUnsolved(game.puzzle));
    else if (intent.type === 'goToNeighbour') this.open(book.neighbour(game.puzzle, intent.by));
  }

  protected async loadSheets(): Promise<GameSheets> {
    const { app, autosave, book } = this;
    await app.loadTexts('gomokuOptions');
    const options = puzzleOptions(app, book, autosave.game.puzzle, (puzzle) => this.open(puzzle));
    return { options, help: app.texts.puzzles.help };
  }

  protected override onLeave(): void {
    super.onLeave();
    this.app.dismiss('noEngine');
  }

  private open(puzzle: Puzzle): void {
    this.autosave.start(this.book.attemptAt(puzzle));
  }
}
