import type { App } from './app.ts';
import { Arrival } from './arrival.ts';
import type { Autosave } from './autosave.ts';
import { BasePage, type PageContent } from './base-page.ts';
import { button } from './button.ts';
import type { Form } from './form.ts';
import type { LocalGame } from './local-game.ts';
import type { AnyIntent, Button, PageScreen, ShellIntent } from './page.ts';
import { type GameRoute, isGamePage, type Route } from './route.ts';
import type { HelpTopic, Sheet, SheetContent } from './sheet.ts';

/** The intents that every game's page takes. */
export type GamePageIntent =
  ShellIntent | { readonly type: 'restart' | 'backToPrevious' | 'openOptions' | 'openHelp' };

export interface GamePageScreen<Board, Intent, MoreSheets = never>
  extends PageScreen<Intent | GamePageIntent, SheetContent<GamePageIntent> | MoreSheets> {
  readonly game: Board;
  /** Counts the games, so that a front end can tell a new board from a changed one. */
  readonly gameNumber: number;
}

/** What a game's page says for itself. `route` opens the game as it stands. */
export interface GameContent<Board>
  extends Pick<PageScreen, 'title' | 'subtitle' | 'announcement'>,
    Partial<Pick<PageScreen, 'tabTitle'>> {
  readonly game: Board;
  readonly route: Route;
  /** "New game", unless this says otherwise. */
  readonly restartLabel?: string;
}

/** The parts of a game's page that wait behind a tap, and so are loaded only then. */
export interface GameSheets {
  readonly options: Form;
  readonly help: readonly HelpTopic[];
}

/** A page around an autosaved game: its links, its bar, and its sheets for options and help. */
export abstract class GamePage<
  Saved,
  Game extends LocalGame<Saved>,
  Board,
  Intent extends AnyIntent,
  MoreSheets = never,
> extends BasePage<GamePageScreen<Board, Intent, MoreSheets>, Intent | GamePageIntent> {
  /** The address while the page is entered. */
  private address: GameRoute | null = null;
  private arrival: Arrival<Saved> | undefined;

  constructor(
    app: App,
    protected readonly autosave: Autosave<Saved, Game>,
  ) {
    super(app);
    autosave.subscribe(() => {
      this.rewriteAddress();
      this.redraw();
    });
  }

  protected abstract gameContent(): GameContent<Board>;

  /** Carries out the intents that are particular to this game. */
  protected abstract play(intent: Intent | ShellIntent): void;

  protected abstract loadSheets(): Promise<GameSheets>;

  override setVisible(visible: boolean): void {
    this.autosave.setVisible(visible);
  }

  protected content(): PageContent<GamePageScreen<Board, Intent, MoreSheets>> {
    const texts = this.app.texts.shell;
    const { route, restartLabel = texts.newGame, ...content } = this.gameContent();
    return {
      buttons: [
        button(restartLabel, { type: 'restart' }, { icon: 'restart' }),
        button(texts.options, { type: 'openOptions' }, { icon: 'options' }),
        button(texts.howToPlay, { type: 'openHelp' }, { icon: 'help' }),
      ],
      sound: this.soundButton(),
      share: { title: texts.carryOn(content.title), route },
      gameNumber: this.autosave.gameNumber,
      ...content,
    };
  }

  protected act(intent: Intent | GamePageIntent): void {
    const { autosave } = this;
    if (intent.type === 'restart') {
      autosave.restart();
    } else if (intent.type === 'backToPrevious') {
      autosave.backToPrevious();
      this.closeSheet();
    } else if (intent.type === 'openOptions') {
      void this.loadSheet(this.optionsSheet());
    } else if (intent.type === 'openHelp') {
      void this.loadSheet(this.helpSheet());
    } else {
      // The game may be idle because another tab had it, or because the engine failed.
      autosave.game.setVisible(true);
      this.play(intent as Intent);
    }
  }

  protected override onEnter(route: Route): void {
    if (!isGamePage(route)) return;
    this.arrival = new Arrival(this.app, this.autosave, route);
    this.address = { page: route.page };
    this.rewriteAddress();
  }

  protected override onLeave(): void {
    this.address = null;
    this.arrival?.leave();
    this.autosave.setVisible(false);
  }

  /** The button for the game that was just replaced, until the next move. */
  protected previousButton(
    isOffered = this.autosave.offersPrevious,
  ): Button<GamePageIntent> | null {
    const label = this.app.texts.shell.previousGame;
    return isOffered ? button(label, { type: 'backToPrevious' }, { look: 'link' }) : null;
  }

  /** A reload resumes this tab's game, and does not start the link's game again. */
  private rewriteAddress(): void {
    const { address, autosave } = this;
    if (!address || address.revisits === autosave.id) return;
    this.address = { ...address, revisits: autosave.id };
    this.app.host.navigate(this.address, 'rewrite');
  }

  private async optionsSheet(): Promise<Sheet<SheetContent<GamePageIntent>>> {
    const { app, autosave } = this;
    const [{ options }, { formSheet }] = await Promise.all([
      this.loadSheets(),
      import('./form.ts'),
    ]);
    const previous = this.previousButton(autosave.previous !== undefined);
    return formSheet(app, app.texts.shell.options, options, previous ? [previous] : []);
  }

  private async helpSheet(): Promise<Sheet<SheetContent>> {
    const { help } = await this.loadSheets();
    return {
      title: this.app.texts.shell.howToPlay,
      content: () => ({ kind: 'help', topics: help }),
    };
  }
}
