import { at } from '../../core/list.ts';
import { DEFAULT_SETUP } from '../../games/gomoku/rules.ts';
import type { BoardScreen } from '../board/board-screen.ts';
import type { EngineClient } from '../engine/engine-client.ts';
import type { App } from '../shell/app.ts';
import { Autosave } from '../shell/autosave.ts';
import { button } from '../shell/button.ts';
import {
  type GameContent,
  GamePage,
  type GamePageIntent,
  type GamePageScreen,
  type GameSheets,
} from '../shell/game-page.ts';
import type { Button, Page } from '../shell/page.ts';
import { formatLink, parseLink, reviewButton } from './link.ts';
import { LocalGomoku } from './local-game.ts';
import { newGame, readSaved, type SavedGomoku } from './saved.ts';
import type { GomokuIntent } from './screen.ts';

export type GomokuPageIntent = GamePageIntent | GomokuIntent | { readonly type: 'hint' | 'stop' };

interface LocalBoard extends BoardScreen<GomokuPageIntent> {
  /** For a front end that also shows the result in a dialog of the platform's. */
  readonly dialogButtons: { readonly confirmText: string; readonly cancelText: string };
}

export type GomokuPageScreen = GamePageScreen<LocalBoard, GomokuPageIntent>;

export async function createGomokuPage(
  app: App,
  engine: EngineClient,
): Promise<Page<GomokuPageScreen, GomokuPageIntent>> {
  await Promise.all([app.loadTexts('gomoku'), app.collection.openIfUsed()]);
  const { random } = app.host;
  const autosave = new Autosave<SavedGomoku, LocalGomoku>(app, {
    name: 'gomoku',
    read: readSaved,
    modeOf: ({ computer, online }) => (online ? 'online' : computer ? 'computer' : 'people'),
    fresh: (last) => newGame(last ?? { setup: DEFAULT_SETUP }, random),
    again: (last) => newGame(last, random),
    fromLink: (query) => parseLink(query, app),
    open: (saved, context) => new LocalGomoku(saved, context, engine),
  });
  return new GomokuPage(app, autosave);
}

class GomokuPage extends GamePage<SavedGomoku, LocalGomoku, LocalBoard, GomokuPageIntent> {
  protected gameContent(): GameContent<LocalBoard> {
    const texts = this.app.texts.gomoku;
    const { controller, search } = this.autosave.game;
    const saved = this.autosave.game.saved();
    const { online } = saved;
    const { subtitle, announcement, game } = controller.content(online?.names, online?.abandoned);
    const level = saved.computer && at(texts.levels, saved.computer.level - 1);
    const again = online
      ? null
      : button(texts.anotherRound, { type: 'restart' }, { look: 'primary' });
    const stop = button(texts.stop, { type: 'stop' }, { look: 'link' });
    return {
      title: texts.title,
      // A phone's bar has room for the size or the level, but not for both.
      subtitle: level
        ? `${saved.setup.opening ? subtitle : texts.rules[saved.setup.rule]} · ${level}`
        : (online?.names.join(' – ') ?? subtitle),
      announcement,
      route: { page: 'gomoku', query: formatLink(saved) },
      game: {
        ...game,
        isOpen: game.isOpen && !search.isThinking,
        statusLine: search.isThinking ? texts.thinking : game.statusLine,
        statusButton: search.isThinking ? stop : game.statusLine ? null : this.previousButton(),
        tools: this.toolsAround(game),
        result: game.result && { ...game.result, again },
        dialogButtons: texts.dialogButtons,
      },
    };
  }

  protected play(intent: GomokuPageIntent): void {
    const { game } = this.autosave;
    if (intent.type === 'hint') game.hint();
    else if (intent.type === 'stop') game.search.hurry();
    else if (intent.type === 'share') this.share();
    else game.controller.send(intent as GomokuIntent);
  }

  protected async loadSheets(): Promise<GameSheets> {
    const { app, autosave } = this;
    const [{ GomokuOptions }] = await Promise.all([
      import('./options.ts'),
      app.loadTexts('gomokuOptions'),
    ]);
    return { options: new GomokuOptions(app, autosave), help: app.texts.gomokuOptions.help };
  }

  /** The table's tools, with what only a game on this device has. */
  private toolsAround({ tools, result }: BoardScreen<GomokuIntent>): Button<GomokuPageIntent>[] {
    const { texts } = this.app;
    const { game } = this.autosave;
    const hint = button(
      texts.gomoku.hint,
      { type: 'hint' },
      { icon: 'hint', enabled: game.canHint },
    );
    return [
      ...tools.slice(0, 2),
      result ? reviewButton(game.saved(), texts) : hint,
      ...tools.slice(2),
      button(texts.shell.share, { type: 'share' }, { icon: 'share' }),
    ];
  }

  private share(): void {
    const texts = this.app.texts.gomoku;
    const link = this.app.host.linkTo({
      page: 'gomoku',
      query: formatLink(this.autosave.game.saved()),
    });
    const label = (): string => (this.hasCopied(link) ? texts.linkCopied : texts.copyThisLink);
    this.sheet = {
      title: texts.link,
      content: () => ({ kind: 'link', link: this.linkModel(link, label()) }),
    };
    this.copy(link);
  }
}
