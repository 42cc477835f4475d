import * as v from 'valibot';
import { validated } from '../../core/json.ts';
import { Listeners } from '../../core/listeners.ts';
import type { App } from './app.ts';
import type { Round, RoundKind } from './local-game.ts';
import { storageNotice } from './notices.ts';
import type { Query } from './query.ts';
import type { SaveFormat, SaveSlot } from './save-slot.ts';

interface Games<Saved> {
  readonly current: Saved;
  /** The last unfinished game that a new one replaced, so that no restart needs to ask first. */
  readonly previous: Saved | null;
}

const StoredGames = v.object({ current: v.unknown(), previous: v.unknown() });

/** Keeps one game going: resumes it, saves every move, replaces it, and can take that back. */
export class Presenter<Saved, ItsRound extends Round<Saved>> {
  round: ItsRound;
  /** Counts the rounds, so that a view can tell a new board from a changed one. */
  roundNumber = 0;
  /** True from the replacing of an unfinished game until the next move. */
  offersPrevious = false;
  private previous: Saved | null;
  private linkTrouble: string | null = null;
  private readonly listeners = new Listeners();
  private readonly slot: SaveSlot<Games<Saved>>;

  constructor(
    readonly app: App,
    private readonly kind: RoundKind<Saved, ItsRound>,
  ) {
    this.slot = app.slot(formatOf(kind));
    const games = this.slot.load();
    this.previous = games?.previous ?? null;
    this.round = this.open(games?.current ?? kind.fresh());
  }

  get hasPrevious(): boolean {
    return this.previous !== null;
  }

  /** The games that can still be played: the current one, and the one that it replaced. */
  get games(): Saved[] {
    return [this.round.saved(), ...(this.previous === null ? [] : [this.previous])];
  }

  subscribe(listener: () => void): () => void {
    return this.listeners.add(listener);
  }

  /** On coming to the game's screen: the link's game, else the one in progress, else a new one. */
  arrive(query: Query): void {
    const linked = this.kind.fromLink(query);
    if (!linked.ok) {
      this.forgetLinkTrouble();
      this.linkTrouble = linked.error.code;
      this.app.notify(linked.error);
    } else if (linked.value) {
      this.start(linked.value);
    } else if (this.round.progress === 'over') {
      this.start(this.kind.fresh(this.round.saved()));
    }
  }

  start(game: Saved): void {
    const losesGame = this.round.progress === 'started';
    if (losesGame) this.previous = this.round.saved();
    this.offersPrevious ||= losesGame;
    this.forgetLinkTrouble();
    this.replaceRound(game);
    this.store();
  }

  restart(): void {
    this.start(this.kind.again(this.round.saved()));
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
    this.replaceRound(games.current);
    this.round.setWatched?.(false);
    this.app.notify(storageNotice('otherTab'));
  }

  setWatched(watched: boolean): void {
    if (watched) this.followOtherTab();
    this.round.setWatched?.(watched);
  }

  leave(): void {
    this.setWatched(false);
    this.forgetLinkTrouble();
  }

  private open(game: Saved): ItsRound {
    return this.kind.open(game, {
      app: this.app,
      redraw: () => this.listeners.tell(),
      save: () => {
        this.offersPrevious = false;
        this.store();
      },
    });
  }

  private replaceRound(game: Saved): void {
    this.round.dispose?.();
    this.round = this.open(game);
    this.roundNumber++;
    this.listeners.tell();
  }

  private store(): void {
    const overtaken = this.slot.loadIfChanged();
    if (overtaken) {
      this.previous = overtaken.current;
      this.app.notify(storageNotice('otherTabOvertaken'));
    }
    const current = this.round.saved();
    const fits = (game: Saved | null): boolean =>
      game !== null && !this.kind.isTooLargeToStore?.(game);
    if (fits(current)) {
      this.app.dismiss('saveTooLarge');
      this.slot.save({ current, previous: fits(this.previous) ? this.previous : null });
    } else {
      this.app.notify(storageNotice('saveTooLarge'));
    }
  }

  private forgetLinkTrouble(): void {
    if (this.linkTrouble !== null) this.app.dismiss(this.linkTrouble);
    this.linkTrouble = null;
  }
}

/** What a front end needs of a presenter, whichever game it is for. */
export type AnyPresenter = Omit<Presenter<never, Round<never>>, 'round' | 'games' | 'start'>;

function formatOf<Saved>(kind: RoundKind<Saved, Round<Saved>>): SaveFormat<Games<Saved>> {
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
