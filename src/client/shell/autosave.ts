import { isSame } from '../../core/json.ts';
import { Listeners } from '../../core/listeners.ts';
import type { App } from './app.ts';
import type { Item } from './item.ts';
import type { GameKind, LocalGame } from './local-game.ts';
import { type Notice, notice } from './notices.ts';
import { type OpenGame, openGameSlot } from './open-game.ts';
import type { Query } from './query.ts';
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
  /** The link that started the game, which a late configuration must not displace. */
  private query: Query = {};
  private config: string | undefined;
  private isVisible = false;
  private linkNotice: string | null = null;
  private readonly listeners = new Listeners();
  private readonly slot: SaveSlot<OpenGame>;

  /** The collection must have been opened. */
  constructor(
    private readonly app: App,
    private readonly kind: GameKind<Saved, Game>,
  ) {
    this.slot = openGameSlot(app, kind.name);
    const open = this.slot.load();
    this.config = kind.config?.();
    const saved = open && this.savedAs(open);
    const first = saved ?? kind.fresh();
    this.open = saved ? open : { id: app.host.newId(), config: this.config };
    this.open = { ...this.open, id: kind.idOf?.(first) ?? this.id };
    this.game = this.openGame(first);
    this.known = this.itemWith(this.id)?.data;
    app.collection.subscribe((id) => id === this.id && this.followItem());
    app.subscribe(() => this.followConfig());
  }

  /** The game's id in the collection, which has it from its first move. */
  get id(): string {
    return this.open.id;
  }

  get hasPrevious(): boolean {
    return this.itemWith(this.open.previous) !== undefined;
  }

  subscribe(listener: () => void): () => void {
    return this.listeners.add(listener);
  }

  /** Opens the link's game, else the one in progress, else a new one. */
  arrive(query: Query): void {
    const latest = this.slot.loadIfChanged();
    const saved = latest && this.savedAs(latest);
    if (latest && saved) this.replaceGame(this.openGame(saved), latest, false);
    if (query.item === undefined) this.followLink(query);
    else if (!this.resume(query.item)) this.reportLink(notice('shell', 'noSuchItem'));
  }

  /** Opens a game of the collection where it was left, and gives whether there is such a game. */
  resume(id: string): boolean {
    const saved = id === this.id ? undefined : this.savedAs({ id });
    if (saved) this.start(saved, id);
    return id === this.id;
  }

  /** The game that this replaces stays in the collection. The same game twice is kept once. */
  start(saved: Saved, id = this.kind.idOf?.(saved)): void {
    const { app, isStarted, offersPrevious } = this;
    this.game.setVisible(false);
    const game = this.openGame(saved);
    const open = { id: id ?? this.twinOf(game) ?? app.host.newId(), config: this.config };
    const replaced = isStarted ? this.id : this.open.previous;
    const previous = replaced === open.id ? undefined : replaced;
    this.offersPrevious = previous !== undefined && (isStarted || offersPrevious);
    this.query = {};
    this.dismissLinkNotice();
    app.dismiss('lateConfig');
    this.replaceGame(game, { ...open, previous }, this.isVisible);
    this.store();
  }

  restart(): void {
    this.start(this.isOutdated ? this.kind.fresh() : this.kind.again(this.game.saved()));
  }

  backToPrevious(): void {
    if (this.open.previous !== undefined) this.resume(this.open.previous);
  }

  setVisible(visible: boolean): void {
    this.isVisible = visible;
    this.game.setVisible(visible);
  }

  leave(): void {
    this.setVisible(false);
    this.dismissLinkNotice();
  }

  private get isStarted(): boolean {
    return this.game.progress === 'started' && this.itemWith(this.id) !== undefined;
  }

  /** Whether this is an old, finished game that was opened while another was in progress. */
  private get wasOnlyViewed(): boolean {
    const [item, previous] = [this.itemWith(this.id), this.itemWith(this.open.previous)];
    return Boolean(item?.isOver && previous && previous.changedAt > item.changedAt);
  }

  private get isOutdated(): boolean {
    return this.open.config !== this.config;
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
  private savedAs({ id, board, config }: OpenGame): Saved | undefined {
    const untouched = config === this.config ? board : undefined;
    const data = this.itemWith(id)?.data ?? untouched;
    const saved = data === undefined ? undefined : this.kind.read(data);
    if (data !== undefined && !saved) this.app.notify(notice('shell', 'saveDamaged'));
    return saved;
  }

  private followLink(query: Query, linked = this.kind.fromLink(query)): void {
    const { kind, game, isOutdated } = this;
    if (linked instanceof Promise) {
      linked.then(
        (read) => game === this.game && this.followLink(query, read),
        () => this.reportLink(notice('shell', 'loadFailed')),
      );
    } else if (!linked.ok) {
      this.reportLink(linked.error);
    } else if (linked.value) {
      if (query.resume === undefined) this.start(linked.value);
      else this.resumeLike(linked.value);
      this.query = query;
    } else if (this.wasOnlyViewed) {
      this.backToPrevious();
    } else if (game.progress === 'over' || (isOutdated && game.progress === 'untouched')) {
      this.start(kind.fresh(isOutdated ? undefined : game.saved()));
    } else {
      this.store();
    }
  }

  /** Goes on with the latest game of the same mode as this one, or starts the next such game. */
  private resumeLike(linked: Saved): void {
    const { app, kind } = this;
    const isAlike = (saved: Saved): boolean => kind.modeOf?.(saved) === kind.modeOf?.(linked);
    if (isAlike(this.game.saved()) && this.game.progress !== 'over' && !this.isOutdated) return;
    for (const { id, data, isOver } of app.collection.list(kind.name)) {
      const saved = kind.read(data);
      if (!saved || !isAlike(saved)) continue;
      if (isOver) this.start(kind.fresh(saved));
      else this.start(saved, id);
      return;
    }
    this.start(linked);
  }

  /** A configuration that arrives late replaces an untouched board, and otherwise waits its turn. */
  private followConfig(): void {
    const config = this.kind.config?.();
    if (config === this.config) return;
    this.config = config;
    if (this.game.progress === 'untouched') this.followLink(this.query);
    else if (this.isOutdated) this.app.notify(notice('shell', 'lateConfig'));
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
    replaced.dispose();
    game.setVisible(isVisible);
    this.listeners.tell();
  }

  private store(): void {
    const { app, kind, game, id } = this;
    const item = this.itemWith(id);
    // A game that has just been deleted may still be winding down.
    if (!item && this.known !== undefined) return;
    const data = game.saved();
    const isKept = game.progress !== 'untouched' || item !== undefined;
    if (isKept && !isSame(data, this.known)) {
      this.known = data;
      const files = kind.filesOf?.(data) ?? [];
      app.collection.save({ id, kind: kind.name, data, files, isOver: game.progress === 'over' });
    }
    this.slot.save({ ...this.open, board: isKept ? undefined : data });
  }

  private reportLink(problem: Notice): void {
    this.dismissLinkNotice();
    this.linkNotice = problem.code;
    this.app.notify(problem);
  }

  private dismissLinkNotice(): void {
    if (this.linkNotice !== null) this.app.dismiss(this.linkNotice);
    this.linkNotice = null;
  }
}
