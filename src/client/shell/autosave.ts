import * as v from 'valibot';
import { validated } from '../../core/json.ts';
import { Listeners } from '../../core/listeners.ts';
import type { App } from './app.ts';
import type { GameKind, LocalGame } from './local-game.ts';
import { notice } from './notices.ts';
import type { Query } from './query.ts';
import type { SaveFormat, SaveSlot } from './save-slot.ts';

interface Games<Saved> {
  readonly current: Saved;
  /** The last unfinished game that a new one replaced, so that no restart needs to ask first. */
  readonly previous: Saved | null;
}

const StoredGames = v.object({ current: v.unknown(), previous: v.unknown() });

/** Keeps one game going: resumes it, saves every move, replaces it, and can take that back. */
export class Autosave<Saved, Game extends LocalGame<Saved>> {
  game: Game;
  /** Counts the games, so that a front end can tell a new board from a changed one. */
  gameNumber = 0;
  /** True from the replacing of an unfinished game until the next move. */
  offersPrevious = false;
  private isVisible = false;
  private previous: Saved | null;
  private linkNotice: string | null = null;
  private readonly listeners = new Listeners();
  private readonly slot: SaveSlot<Games<Saved>>;

  constructor(
    private readonly app: App,
    private readonly kind: GameKind<Saved, Game>,
  ) {
    this.slot = app.slot(formatOf(kind));
    const games = this.slot.load();
    this.previous = games?.previous ?? null;
    this.game = this.open(games?.current ?? kind.fresh());
  }

  get hasPrevious(): boolean {
    return this.previous !== null;
  }

  /** The games that can still be played: the current one, and the one that it replaced. */
  get games(): Saved[] {
    return [this.game.saved(), ...(this.previous === null ? [] : [this.previous])];
  }

  subscribe(listener: () => void): () => void {
    return this.listeners.add(listener);
  }

  /** Opens the link's game, else the one in progress, else a new one. */
  arrive(query: Query): void {
    const linked = this.kind.fromLink(query);
    if (!linked.ok) {
      this.dismissLinkNotice();
      this.linkNotice = linked.error.code;
      this.app.notify(linked.error);
    } else if (linked.value) {
      this.start(linked.value);
    } else if (this.game.progress === 'over') {
      this.start(this.kind.fresh(this.game.saved()));
    }
  }

  start(game: Saved): void {
    const losesGame = this.game.progress === 'started';
    if (losesGame) this.previous = this.game.saved();
    this.offersPrevious ||= losesGame;
    this.dismissLinkNotice();
    this.replaceGame(game, this.isVisible);
    this.store();
  }

  restart(): void {
    this.start(this.kind.again(this.game.saved()));
  }

  backToPrevious(): void {
    const game = this.previous;
    if (game === null) return;
    this.previous = null;
    this.offersPrevious = false;
    this.start(game);
  }

  /** Shows what another tab has saved, and leaves the clock and computer players to that tab. */
  followOtherTab(): void {
    const games = this.slot.loadIfChanged();
    if (!games) return;
    this.previous = games.previous;
    this.offersPrevious = false;
    this.replaceGame(games.current, false);
    this.app.notify(notice('shell', 'otherTab'));
  }

  setVisible(visible: boolean): void {
    this.isVisible = visible;
    if (visible) this.followOtherTab();
    this.game.setVisible(visible);
  }

  leave(): void {
    this.setVisible(false);
    this.dismissLinkNotice();
  }

  private open(game: Saved): Game {
    return this.kind.open(game, {
      app: this.app,
      redraw: () => this.listeners.tell(),
      save: () => {
        this.offersPrevious = false;
        this.store();
      },
    });
  }

  private replaceGame(game: Saved, isVisible: boolean): void {
    this.game.dispose();
    this.game = this.open(game);
    this.gameNumber++;
    this.game.setVisible(isVisible);
    this.listeners.tell();
  }

  private store(): void {
    const overtaken = this.slot.loadIfChanged();
    if (overtaken) {
      this.previous = overtaken.current;
      this.app.notify(notice('shell', 'otherTabOvertaken'));
    }
    const current = this.game.saved();
    const fits = (game: Saved | null): boolean =>
      game !== null && !this.kind.isTooLargeToStore?.(game);
    if (fits(current)) {
      this.app.dismiss('saveTooLarge');
      this.slot.save({ current, previous: fits(this.previous) ? this.previous : null });
    } else {
      this.app.notify(notice('shell', 'saveTooLarge'));
    }
  }

  private dismissLinkNotice(): void {
    if (this.linkNotice !== null) this.app.dismiss(this.linkNotice);
    this.linkNotice = null;
  }
}

function formatOf<Saved>(kind: GameKind<Saved, LocalGame<Saved>>): SaveFormat<Games<Saved>> {
  return {
    key: `pairfive.${kind.name}`,
    version: kind.saveVersion,
    read(data, version) {
      const stored = validated(StoredGames, data);
      const current = stored && kind.read(stored.current, version);
      const previous = stored?.previous === null ? null : kind.read(stored?.previous, version);
      return current && previous !== undefined ? { current, previous } : undefined;
    },
  };
}
