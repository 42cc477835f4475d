import { isSame } from '../../core/json.ts';
import { Listeners } from '../../core/listeners.ts';
import type { App } from './app.ts';
import type { Item } from './item.ts';
import type { GameKind, LocalGame } from './local-game.ts';
import { notice } from './notices.ts';
import { type OpenGame, openGameSlot } from './open-game.ts';
import type { SaveSlot } from './save-slot.ts';

/** Keeps one page's game going: it resumes the game, saves every move, and follows other tabs. */
export class Autosave<Saved, Game extends LocalGame<Saved>> {
  game: Game;
  /** Counts the games, so that a front end can tell a new board from a changed one. */
  gameNumber = 0;
  /** True from the replacing of an unfinished game until the next move. */
  offersPrevious = false;
  private open: OpenGame;
  /** The game as the collection last had it, to tell when someone else has changed it. */
  private known: unknown;
  private isVisible = false;
  private readonly listeners = new Listeners();
  private readonly slot: SaveSlot<OpenGame>;

  /** The collection must have been opened. */
  constructor(
    private readonly app: App,
    readonly kind: GameKind<Saved, Game>,
  ) {
    this.slot = openGameSlot(app, kind.name);
    const open = this.slot.load();
    const saved = open && this.savedAs(open);
    const first = saved ?? kind.fresh();
    this.open = saved ? open : { id: app.host.newId() };
    this.game = this.openGame(first);
    this.known = this.itemWith(this.id)?.data;
    app.collection.subscribe((id) => id === this.id && this.followItem());
  }

  /** The game's id in the collection, which has it from its first move. */
  get id(): string {
    return this.open.id;
  }

  /** The unfinished game that was replaced last. */
  get previous(): Item | undefined {
    return this.itemWith(this.open.previous);
  }

  subscribe(listener: () => void): () => void {
    return this.listeners.add(listener);
  }

  /** Takes up the game that another tab has opened since this one last saved. */
  catchUp(): void {
    const latest = this.slot.loadIfChanged();
    const saved = latest && this.savedAs(latest);
    if (latest && saved) this.replaceGame(this.openGame(saved), latest, false);
    this.store();
  }

  /** Opens a game of the collection where it was left, and gives whether there is such a game. */
  resume(id: string): boolean {
    const saved = id === this.id ? undefined : this.savedAs({ id });
    if (saved) this.start(saved, id);
    return id === this.id;
  }

  /** The game that this replaces stays in the collection. The same game twice is kept once. */
  start(saved: Saved, id?: string): void {
    const { app, isStarted, offersPrevious } = this;
    this.game.setVisible(false);
    const game = this.openGame(saved);
    const open = { id: id ?? this.twinOf(game) ?? app.host.newId() };
    const replaced = isStarted ? this.id : this.open.previous;
    const previous = replaced === open.id ? undefined : replaced;
    this.offersPrevious = previous !== undefined && (isStarted || offersPrevious);
    this.replaceGame(game, { ...open, previous }, this.isVisible);
    this.store();
  }

  restart(): void {
    this.start(this.kind.again(this.game.saved()));
  }

  backToPrevious(): void {
    if (this.open.previous !== undefined) this.resume(this.open.previous);
  }

  setVisible(visible: boolean): void {
    this.isVisible = visible;
    if (!visible) this.app.dismiss('otherTab');
    this.game.setVisible(visible);
  }

  private get isStarted(): boolean {
    return this.game.progress === 'started' && this.itemWith(this.id) !== undefined;
  }

  private itemWith(id = ''): Item | undefined {
    const item = this.app.collection.get(id);
    return item?.kind === this.kind.name && item.deletedAt === null ? item : undefined;
  }

  private twinOf(game: Game): string | undefined {
    if (game.progress === 'untouched') return undefined;
    const saved = game.saved();
    return this.app.collection.list(this.kind.name).find(({ data }) => isSame(data, saved))?.id;
  }

  /** A game that cannot be read is reported, and stays in the collection as it is. */
  private savedAs({ id, board }: OpenGame): Saved | undefined {
    const data = this.itemWith(id)?.data ?? board;
    const saved = data === undefined ? undefined : this.kind.read(data);
    if (data !== undefined && !saved) this.app.notify(notice('shell', 'saveDamaged'));
    return saved;
  }

  /** Shows what another tab has saved, and leaves the clock and computer players to that tab. */
  private followItem(): void {
    const item = this.itemWith(this.id);
    if (!item) {
      this.start(this.kind.fresh(this.game.saved()));
    } else if (!isSame(item.data, this.known)) {
      const saved = this.savedAs(this.open);
      this.offersPrevious = false;
      if (saved) this.replaceGame(this.openGame(saved), this.open, false);
      if (saved && this.isVisible) this.app.notify(notice('shell', 'otherTab'));
    }
  }

  private openGame(saved: Saved): Game {
    return this.kind.open(saved, {
      app: this.app,
      redraw: () => this.listeners.tell(),
      save: () => {
        this.offersPrevious = false;
        this.store();
      },
    });
  }

  private replaceGame(game: Game, open: OpenGame, isVisible: boolean): void {
    const replaced = this.game;
    this.game = game;
    this.open = open;
    this.known = this.itemWith(open.id)?.data;
    this.gameNumber++;
    this.app.dismiss('otherTab');
    replaced.dispose();
    game.setVisible(isVisible);
    this.listeners.tell();
  }

  private store(): void {
    const { app, kind, game } = this;
    const item = this.itemWith(this.id);
    // A game that has just been deleted may still be winding down.
    if (!item && this.known !== undefined) return;
    const data = game.saved();
    const isKept = game.progress !== 'untouched' || item !== undefined;
    // A game that has ended stays as it ended. Another move after Undo starts a copy.
    const hasEnded = item?.isOver && kind.hasMovesOf !== undefined;
    const isOnlyUndone = hasEnded && kind.hasMovesOf?.(data, item.data);
    if (isKept && !isOnlyUndone && !isSame(data, this.known)) {
      const id = hasEnded ? app.host.newId() : this.id;
      this.open = { ...this.open, id };
      this.known = data;
      const files = kind.filesOf?.(data) ?? [];
      app.collection.save({ id, kind: kind.name, data, files, isOver: game.progress === 'over' });
    }
    this.slot.save({ ...this.open, board: isKept ? undefined : data });
  }
}
