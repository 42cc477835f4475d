import { isSame } from '../../core/json.ts';
import { at } from '../../core/list.ts';
import { ok } from '../../core/result.ts';
import type { BoardScreen } from '../board/board-screen.ts';
import type { EngineClient } from '../engine/engine-client.ts';
import type { App } from '../shell/app.ts';
import { Autosave } from '../shell/autosave.ts';
import { button } from '../shell/button.ts';
import { type GameContent, GamePage, type GameSheets } from '../shell/game-page.ts';
import type { Button, Page } from '../shell/page.ts';
import { openForReading } from '../shell/reader.ts';
import { Chosen } from './choices.ts';
import { formatLink, parseLink, reviewLink } from './link.ts';
import { LocalGomoku } from './local-game.ts';
import type { GomokuPageIntent, GomokuPageScreen, LocalBoard } from './page-screen.ts';
import type { SavedGomoku } from './saved.ts';
import type { GomokuIntent } from './screen.ts';
import type { Trainer } from './trainer.ts';

export async function createGomokuPage(
  app: App,
  engine: EngineClient,
): Promise<Page<GomokuPageScreen, GomokuPageIntent>> {
  const [read, readChoices] = await Promise.all([
    openForReading(app, async () => (await import('./read-saved.ts')).readSaved),
    openForReading(app, async () => (await import('./read-saved.ts')).readStoredChoices),
    app.loadTexts('gomoku'),
  ]);
  const chosen = new Chosen(app, readChoices);
  const autosave: Autosave<SavedGomoku, LocalGomoku> = new Autosave(app, {
    name: 'gomoku',
    read,
    modeOf: ({ computer, online }) => (online ? 'online' : computer ? 'computer' : 'people'),
    hasMovesOf: ({ log }, data) => isSame(log, Object(data).log),
    fresh: (last) => chosen.gameAfter(last),
    again: (last) => chosen.gameAfter(last),
    fromLink(query) {
      const game = parseLink(query, app, chosen.after().computer.level);
      if (!game.ok || !game.value) return game;
      // A position to try against the computer is a one-off, even before Options was ever used.
      const isOneOff = game.value.computer && game.value.played > 0;
      if (isOneOff && autosave.game.progress !== 'untouched') chosen.adopt(autosave.game.saved());
      // A link with `resume` names only the opponent, and the rest is as the user likes it.
      return query.resume ? ok(chosen.gameAfter(game.value)) : game;
    },
    open: (saved, context) => new LocalGomoku(saved, context, engine),
  });
  return new GomokuPage(app, autosave, chosen);
}

class GomokuPage extends GamePage<SavedGomoku, LocalGomoku, LocalBoard, GomokuPageIntent> {
  private trainer: Trainer | undefined;
  private loadingTrainer: Promise<unknown> | undefined;

  constructor(
    app: App,
    autosave: Autosave<SavedGomoku, LocalGomoku>,
    private readonly chosen: Chosen,
  ) {
    super(app, autosave);
    autosave.subscribe(() => this.loadTrainer());
  }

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
    const board = {
      ...game,
      isOpen: game.isOpen && !search.isThinking,
      statusLine: search.isThinking ? texts.thinking : game.statusLine,
      statusButton: search.isThinking ? stop : game.statusLine ? null : this.previousButton(),
      tools: this.toolsAround(game),
      result: game.result && { ...game.result, again },
    };
    return {
      title: texts.title,
      // A phone's bar has room for the size or the level, but not for both.
      subtitle: level
        ? `${saved.setup.opening ? subtitle : texts.rules[saved.setup.rule]} · ${level}`
        : (online?.names.join(' – ') ?? subtitle),
      announcement,
      route: { page: 'gomoku', query: formatLink(saved) },
      game: this.trainer?.adorn(board) ?? board,
    };
  }

  protected play(intent: GomokuPageIntent): void {
    const { game, id } = this.autosave;
    if (this.trainer?.take(intent)) return;
    if (intent.type === 'hint') game.hint();
    else if (intent.type === 'stop') game.search.hurry();
    else if (intent.type === 'study')
      this.app.host.navigate({ page: 'study', query: { game: id } }, 'push');
    else if (intent.type === 'share') this.share();
    else game.controller.send(intent as GomokuIntent);
  }

  protected async loadSheets(): Promise<GameSheets> {
    return (await import('./sheets.ts')).loadSheets(this.app, this.autosave, this.chosen);
  }

  /** If it cannot be fetched, the game goes on without a score or a coach. */
  private loadTrainer(): void {
    const { app, autosave, chosen } = this;
    if (!autosave.game.saved().computer) return;
    this.loadingTrainer ??= import('./trainer.ts')
      .then(async ({ createTrainer }) => {
        this.trainer = await createTrainer(app, autosave, chosen);
      })
      .then(this.redraw, this.redraw);
  }

  /** The table's tools, with what only a game on this device has. */
  private toolsAround({ tools, result }: BoardScreen<GomokuIntent>): Button<GomokuPageIntent>[] {
    const { texts, host } = this.app;
    const { game, id } = this.autosave;
    const hint = button(
      texts.gomoku.hint,
      { type: 'hint' },
      { icon: 'hint', enabled: game.canHint },
    );
    const study = button(
      texts.gomoku.study,
      { type: 'study' },
      { icon: 'analyse', enabled: game.progress === 'started' },
    );
    return [
      ...tools.slice(0, 2),
      result ? reviewLink(id, texts) : hint,
      ...tools.slice(2),
      ...(result ? [] : [study]),
      ...(host.linkTo ? [button(texts.shell.share, { type: 'share' }, { icon: 'share' })] : []),
    ];
  }

  private share(): void {
    const texts = this.app.texts.gomoku;
    const link = this.app.host.linkTo?.({
      page: 'gomoku',
      query: formatLink(this.autosave.game.saved()),
    });
    if (!link) return;
    const label = (): string => (this.hasCopied(link) ? texts.linkCopied : texts.copyThisLink);
    this.sheet = {
      title: texts.link,
      content: () => ({ kind: 'link', link: this.linkModel(link, label()) }),
    };
    this.copy(link);
  }
}
