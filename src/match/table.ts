import type { Seat } from '../core/game.ts';
import { Listeners } from '../core/listeners.ts';
import { err, ok, type Result } from '../core/result.ts';
import type { Command, Match, Snapshot } from './match.ts';

export interface Frame<View> extends Snapshot<View> {
  readonly revision: number;
}

/** All that a screen or a computer player needs in order to play, wherever the match is kept. */
export interface Table<View> {
  /** The seats that are played from here. */
  readonly seats: readonly Seat[];
  readonly frame: Frame<View>;
  subscribe(listener: (frame: Frame<View>) => void): () => void;
  /** Refuses as `stale` a command meant for an earlier frame: a late reply, or a resend. */
  send(revision: number, command: Command): Promise<Result<null>>;
}

/** A match on this device. Listeners hear of a command before `send` returns. */
export class LocalTable<Setup, State, View> implements Table<View> {
  readonly seats: readonly Seat[];
  frame: Frame<View>;
  private readonly listeners = new Listeners<Frame<View>>();

  constructor(public match: Match<Setup, State, View>) {
    this.seats = match.seats;
    this.frame = { ...match.snapshot(), revision: 0 };
  }

  subscribe(listener: (frame: Frame<View>) => void): () => void {
    return this.listeners.add(listener);
  }

  send(revision: number, command: Command): Promise<Result<null>> {
    const next = revision === this.frame.revision ? this.match.run(command) : err('stale');
    if (!next.ok) return Promise.resolve(next);
    this.match = next.value;
    this.frame = { ...this.match.snapshot(), revision: revision + 1 };
    this.listeners.tell(this.frame);
    return Promise.resolve(ok(null));
  }
}
