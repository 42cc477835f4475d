import type { Config } from '../../config/config.ts';
import type { App } from './app.ts';
import type { Autosave } from './autosave.ts';
import type { Linked, LocalGame } from './local-game.ts';
import { type Notice, notice } from './notices.ts';
import type { Query } from './query.ts';
import type { GameRoute } from './route.ts';

/** One visit to a game's page. It decides which game the address opens. */
export class Arrival<Saved> {
  private config: Config;
  /** The number of the game that this visit opened. What it has to say is about that game alone. */
  private gameNumber = 0;
  private shown: string | null = null;
  private readonly cancels: (() => void)[];

  constructor(
    private readonly app: App,
    private readonly autosave: Autosave<Saved, LocalGame<Saved>>,
    private readonly route: GameRoute,
  ) {
    this.config = app.config;
    this.cancels = [
      app.subscribe(() => this.followConfig()),
      autosave.subscribe(() => this.gameNumber === autosave.gameNumber || this.report(null)),
    ];
    if (route.revisits === undefined) {
      autosave.catchUp();
      this.follow(route.query ?? {});
    } else {
      autosave.resume(route.revisits);
      if (this.isOutdatedBoard) this.startNext();
    }
  }

  leave(): void {
    for (const cancel of this.cancels) cancel();
    this.report(null);
  }

  private get isOutdated(): boolean {
    const { kind, game } = this.autosave;
    return kind.isOutdated?.(game.saved()) ?? false;
  }

  private get isOutdatedBoard(): boolean {
    return this.autosave.game.progress === 'untouched' && this.isOutdated;
  }

  private follow(query: Query): void {
    const { autosave } = this;
    const { game } = autosave;
    if (query.item !== undefined) {
      if (!autosave.resume(query.item)) this.report(notice('shell', 'noSuchItem'));
      return;
    }
    const linked = autosave.kind.fromLink(query);
    if (linked instanceof Promise) {
      linked.then(
        (read) => game === autosave.game && this.open(read, query),
        () => this.report(notice('shell', 'loadFailed')),
      );
    } else {
      this.open(linked, query);
    }
  }

  /** Opens the link's game, else the one in progress, else a new one. */
  private open(linked: Linked<Saved>, query: Query): void {
    const { autosave } = this;
    const { previous, game, id } = autosave;
    const isOver = game.progress === 'over';
    // A finished game that is older than the one it replaced was only being looked at.
    const wasViewed = (previous?.changedAt ?? 0) > (this.app.collection.get(id)?.changedAt ?? 0);
    if (!linked.ok) this.report(linked.error);
    else if (linked.value && query.resume !== undefined) this.resumeLike(linked.value);
    else if (linked.value) autosave.start(linked.value);
    else if (isOver && wasViewed) autosave.backToPrevious();
    else if (isOver || this.isOutdatedBoard) this.startNext();
  }

  private startNext(): void {
    const { autosave } = this;
    autosave.start(autosave.kind.fresh(autosave.game.saved()));
  }

  /** Goes on with the latest game of the same mode as this one, or starts the next such game. */
  private resumeLike(linked: Saved): void {
    const { autosave } = this;
    const { kind, game } = autosave;
    const isAlike = (saved: Saved): boolean => kind.modeOf?.(saved) === kind.modeOf?.(linked);
    if (isAlike(game.saved()) && game.progress !== 'over' && !this.isOutdatedBoard) return;
    for (const { id, data, isOver } of this.app.collection.list(kind.name)) {
      const saved = kind.read(data);
      if (!saved || !isAlike(saved)) continue;
      if (isOver) autosave.start(kind.fresh(saved));
      else autosave.start(saved, id);
      return;
    }
    autosave.start(linked);
  }

  /** A configuration that arrives late replaces an untouched board, and otherwise waits its turn. */
  private followConfig(): void {
    if (this.config === this.app.config) return;
    this.config = this.app.config;
    if (this.isOutdatedBoard) this.follow(this.route.query ?? {});
    else if (this.isOutdated) this.report(notice('shell', 'lateConfig'));
  }

  private report(problem: Notice | null): void {
    const { app, shown } = this;
    this.gameNumber = this.autosave.gameNumber;
    this.shown = problem?.code ?? null;
    if (shown !== null) app.dismiss(shown);
    if (problem) app.notify(problem);
  }
}
