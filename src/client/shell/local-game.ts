import * as v from 'valibot';
import type { Result } from '../../core/result.ts';
import type { App } from './app.ts';
import type { Notice } from './notices.ts';
import type { Query } from './query.ts';

export type Progress = 'untouched' | 'started' | 'over';

/** One game on screen, from deal to result. It owns its timers, so none outlives it. */
export interface Round<Saved> {
  readonly progress: Progress;
  saved(): Saved;
  /** Clocks and computer players wait while nobody is watching. */
  setWatched?(watched: boolean): void;
  dispose?(): void;
}

export interface RoundContext {
  readonly app: App;
  /** Something on screen has changed. */
  redraw(): void;
  /** Something worth keeping has changed. */
  save(): void;
}

/** What the presenter needs to know of one game. */
export interface RoundKind<Saved, ItsRound extends Round<Saved>> {
  readonly name: string;
  readonly saveVersion: number;
  /** Gives `undefined` for data that is damaged or does not replay. */
  read(data: unknown, version: number): Saved | undefined;
  /** Storage is shared, so one huge game must not leave the others without room. */
  isTooLargeToStore?(saved: Saved): boolean;
  /** The game for someone who has asked for nothing in particular. */
  fresh(last?: Saved): Saved;
  /** A new game of the same sort. */
  again(saved: Saved): Saved;
  /** `null` if the link names no game. */
  fromLink(query: Query): Result<Saved | null, Notice>;
  open(saved: Saved, context: RoundContext): ItsRound;
}

/** The fields of a saved `MatchRecord` that are the same in every game. */
export const LOG_ENTRIES = { log: v.array(v.string()), played: v.number() };
