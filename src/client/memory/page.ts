import { difficultyAt, PRESETS } from '../../games/memory/presets.ts';
import type { App } from '../shell/app.ts';
import { button } from '../shell/button.ts';
import {
  type GameContent,
  GamePage,
  type GamePageIntent,
  type GamePageScreen,
  type GameSheets,
} from '../shell/game-page.ts';
import type { Page } from '../shell/page.ts';
import type { Route } from '../shell/route.ts';
import { type MemoryDevice, type MemoryGames, memoryGames } from './autosave.ts';
import { deckTitle } from './faces.ts';
import type { Gentle, GentleIntent, GentleScreen } from './gentle.ts';
import type { LocalMemory } from './local-game.ts';
import type { SavedMemory } from './saved.ts';
import type { CardsScreen, MemoryIntent } from './screen.ts';

export type MemoryPageIntent = GamePageIntent | MemoryIntent | GentleIntent;

interface Board extends CardsScreen<MemoryPageIntent> {
  /** Only in a gentle game, and only once Gentle's code has arrived. */
  readonly gentle: GentleScreen | null;
}

export type MemoryPageScreen = GamePageScreen<Board, MemoryPageIntent>;

export async function createMemoryPage(
  app: App,
  device: MemoryDevice,
): Promise<Page<MemoryPageScreen, MemoryPageIntent>> {
  const [games] = await Promise.all([memoryGames(app, device), app.loadTexts('memory')]);
  // The next game is dealt at once, and from a deck of the user's it must have other words.
  if (app.collection.list('deck').length > 0) await games.openDealer();
  return new MemoryPage(app, games);
}

class MemoryPage extends GamePage<SavedMemory, LocalMemory, Board, MemoryPageIntent> {
  private gentle: Gentle | undefined;

  constructor(
    app: App,
    private readonly games: MemoryGames,
  ) {
    super(app, games.autosave);
    games.autosave.subscribe(() => this.loadGentle());
  }

  /** Memory and Gentle each remember their own choices, so Gentle's do not carry over. */
  protected override onEnter(route: Route): void {
    const leavesGentle =
      route.page === 'memory' &&
      Object.keys(route.query ?? {}).length === 0 &&
      this.autosave.game.options.preset === 'gentle';
    super.onEnter(leavesGentle ? { ...route, query: { resume: '1' } } : route);
    this.loadGentle();
  }

  protected gameContent(): GameContent<Board> {
    const texts = this.app.texts.memory;
    const { preset, deck } = this.autosave.game.options;
    const { announcement, game } = this.autosave.game.content();
    const previous = game.statusButton ? null : this.previousButton();
    const again = button(texts.playAgain, { type: 'restart' }, { look: 'primary' });
    return {
      title: texts.presets[preset],
      tabTitle: texts.title,
      subtitle: `${this.describeSize()} · ${deckTitle(deck, texts)}`,
      announcement,
      route: this.games.device.routeToGame?.(this.autosave.game.saved()) ?? { page: 'memory' },
      game: {
        ...game,
        ...(previous && { statusLine: '', statusButton: previous }),
        result: game.result && { ...game.result, again },
        gentle: (preset === 'gentle' && this.gentle?.screen(game)) || null,
      },
    };
  }

  protected play(intent: MemoryPageIntent): void {
    if ('place' in intent) this.gentle?.send(intent);
    else this.autosave.game.controller.send(intent as MemoryIntent);
  }

  protected async loadSheets(): Promise<GameSheets> {
    const { app, games } = this;
    const [{ MemoryOptionsForm }] = await Promise.all([
      import('./options.ts'),
      app.loadTexts('memoryOptions'),
      games.openDealer(),
    ]);
    return { options: new MemoryOptionsForm(app, games), help: app.texts.memoryOptions.help };
  }

  private loadGentle(): void {
    if (this.gentle || this.autosave.game.options.preset !== 'gentle') return;
    import('./gentle.ts').then(
      ({ Gentle }) => {
        this.gentle ??= new Gentle(this.app, this.games);
        this.redraw();
      },
      () => this.reportLoadFailure(),
    );
  }

  private describeSize(): string {
    const texts = this.app.texts.memory;
    const { preset, layout } = this.autosave.game.options;
    if (PRESETS[preset].sizedBy === 'pairs') return texts.pairCount(layout.pairs);
    const named = difficultyAt(layout.rows, layout.columns);
    return named ? texts.difficulties[named.name] : `${layout.rows}×${layout.columns}`;
  }
}
