import type { Seat } from '../../core/game.ts';
import { Listeners } from '../../core/listeners.ts';
import { err, type Result } from '../../core/result.ts';
import type { Command } from '../../match/match.ts';
import type { Frame, Table } from '../../match/table.ts';
import type { Action } from '../../rooms/protocol.ts';

export type Send = (base: number, action: Action) => Promise<Result<null>>;

/** A match on a server. What would change it for the others too becomes an offer. */
export class RemoteTable<View> implements Table<View> {
  private readonly listeners = new Listeners<Frame<View>>();

  constructor(
    readonly seats: readonly Seat[],
    public frame: Frame<View>,
    private readonly sendAction: Send,
  ) {}

  get isOwnTurn(): boolean {
    const { status } = this.frame;
    return status.kind === 'playing' && this.seats.includes(status.seat);
  }

  subscribe(listener: (frame: Frame<View>) => void): () => void {
    return this.listeners.add(listener);
  }

  show(frame: Frame<View>): void {
    this.frame = frame;
    this.listeners.tell(frame);
  }

  send(revision: number, command: Command): Promise<Result<null>> {
    switch (command.kind) {
      case 'move':
        return this.sendAction(revision, command);
      case 'resign':
        return this.sendAction(revision, { kind: 'resign' });
      case 'undo':
        return this.sendAction(revision, { kind: 'offer', what: 'takeback' });
      case 'draw':
        return this.sendAction(revision, { kind: 'offer', what: 'draw' });
      default:
        return Promise.resolve(err('notAllowed'));
    }
  }
}
