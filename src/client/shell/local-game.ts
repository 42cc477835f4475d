import type { Result } from '../../core/result.ts';
import type { App } from './app.ts';
import type { Notice } from './notices.ts';
import type { Query } from './query.ts';
import type { GameRoute } from './route.ts';

export type Progress = 'untouched' | 'started' | 'over';

/** One game on this device, from its start to its result. It owns its timers, so none outlives it. */
export interface LocalGame<Saved> {
  readonly progress: Progress;
  saved(): Saved;
  /** A game starts out of sight. Its clock and computer players run only while it is visible. */
  setVisible(visible: boolean): void;
  dispose(): void;
}

export interface GameContext {
  readonly app: App;
  /** Says that something on screen has changed. */
  redraw(): void;
  /** Says that something worth keeping has changed. */
  save(): void;
}

/** The game that a link describes, or `null` if it describes none. */
export type Linked<Saved> = Result<Saved | null, Notice>;

/** What `Autosave` needs to know of one kind of game. */
export interface GameKind<Saved, Game extends LocalGame<Saved>> {
  /** The game's page, which is also the kind of its items. */
  readonly name: GameRoute['page'];
  /** Gives `undefined` for data that is damaged or does not replay. */
  read(data: unknown): Saved | undefined;
  /** The stored files that a game needs. */
  filesOf?(saved: Saved): readonly string[];
  /** Whether a game has the moves of a stored one, though some may be undone. */
  hasMovesOf?(saved: Saved, data: unknown): boolean;
  /** Whether a game was set up under another site configuration than the present one. */
  isOutdated?(saved: Saved): boolean;
  /** Names a way of playing, such as against the computer, which a link with `resume` goes on with. */
  modeOf?(saved: Saved): unknown;
  /** The game for someone who has asked for nothing in particular, and played `last` before. */
  fresh(last?: Saved): Saved;
  /** A new game of the same sort. */
  again(saved: Saved): Saved;
  /** A rare kind of link may be read by code that has to be fetched first. */
  fromLink(query: Query): Linked<Saved> | Promise<Linked<Saved>>;
  open(saved: Saved, context: GameContext): Game;
}
