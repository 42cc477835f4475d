import type { Seat } from '../core/game.ts';
import { Listeners } from '../core/listeners.ts';
import { err, ok, type Result } from '../core/result.ts';
import type { Command, Match, Snapshot } from './match.ts';

export interface Frame<View> extends Snapshot<View> {
  readonly revision: number;
}

/** The commands, other than a move, that a person may have a button for. */
export type TableOption = 'undo' | 'redo' | 'draw' | 'resign';

/** All that a controller or a computer player needs in order to play, wherever the match is kept. */
export interface Table<View> {
  /** The seats of the people at this screen. A spectator has none. */
  readonly seats: readonly Seat[];
  readonly frame: Frame<View>;
  readonly options: readonly TableOption[];
  /** Whether one of the options can be used just now. */
  allows(option: TableOption): boolean;
  subscribe(listener: (frame: Frame<View>) => void): () => void;
  /** Refuses as `stale` a command meant for an earlier frame: a late reply, or a resend. */
  send(revision: number, command: Command): Promise<Result<null>>;
}

/** Whether a person at this screen is to move. */
export function isOwnTurn({ frame: { status }, seats }: Table<unknown>): boolean {
  return status.kind === 'playing' && seats.includes(status.seat);
}

/** The seat of the person at this screen, if there is exactly one. */
export function onlySeat({ seats }: Table<unknown>): Seat | undefined {
  return seats.length === 1 ? seats[0] : undefined;
}

/** An option is used for the only person at this screen, or else for the player to move. */
export function commandFor(option: TableOption, table: Table<unknown>): Command {
  const { status } = table.frame;
  const seat = onlySeat(table);
  if (option === 'undo' || option === 'redo') return { kind: option, seat };
  return { kind: option, seat: seat ?? (status.kind === 'playing' ? status.seat : 0) };
}

/** A match on this device. Listeners hear of a command before `send` returns. */
export class LocalTable<Setup, State, View> implements Table<View> {
  frame: Frame<View>;
  private readonly listeners = new Listeners<Frame<View>>();

  constructor(
    public match: Match<Setup, State, View>,
    readonly seats: readonly Seat[] = match.seats,
  ) {
    this.frame = { ...match.snapshot(), revision: 0 };
  }

  get options(): TableOption[] {
    return this.frame.status.kind === 'over' ? ['undo', 'redo'] : ['undo', 'redo', 'resign'];
  }

  allows(option: TableOption): boolean {
    if (option === 'resign' && this.match.record.played === 0) return false;
    return this.match.run(commandFor(option, this)).ok;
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
