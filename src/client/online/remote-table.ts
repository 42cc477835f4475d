import type { Seat } from '../../core/game.ts';
import { Listeners } from '../../core/listeners.ts';
import { err, ok, type Result } from '../../core/result.ts';
import type { Command, Snapshot } from '../../match/match.ts';
import type { Frame, Table, TableOption } from '../../match/table.ts';
import type { ContestView } from '../../rooms/contest.ts';
import type { Offer } from '../../rooms/offer.ts';
import type { BoardContext } from './kind.ts';

/** A client's copy of a match, which it keeps from the boards that the server sends. */
export interface Replica<Board, View> {
  follow(board: Board): Snapshot<View>;
  /** Only a game that hides nothing has this, and so has takebacks and draws. */
  canTakeBack?(seat: Seat): boolean;
}

/** The part of a room that a table follows. */
interface TableState<Board> extends ContestView {
  readonly board: Board | null;
  readonly offer?: Offer | null;
}

/** A match on a server. A takeback or a draw becomes an offer, and resigning is confirmed first. */
export class RemoteTable<Board, View> implements Table<View> {
  frame: Frame<View>;
  /** Whether the player has asked to resign, and has yet to confirm it. */
  isResigning = false;
  private readonly listeners = new Listeners<Frame<View>>();

  constructor(
    readonly seats: readonly Seat[],
    private state: TableState<Board>,
    private readonly replica: Replica<Board, View>,
    private readonly server: Pick<BoardContext, 'send'>,
  ) {
    this.frame = this.frameOf(state);
  }

  get options(): TableOption[] {
    if (this.seats.length === 0 || this.frame.status.kind === 'over') return [];
    return this.replica.canTakeBack ? ['undo', 'draw', 'resign'] : ['resign'];
  }

  /** An offer needs someone to answer it, and only one can stand at a time. */
  allows(option: TableOption): boolean {
    const { hasFreeSeat, offer } = this.state;
    if (hasFreeSeat || !this.options.includes(option)) return false;
    if (option === 'resign') return true;
    return !offer && (option === 'draw' || this.seats.some((s) => this.replica.canTakeBack?.(s)));
  }

  subscribe(listener: (frame: Frame<View>) => void): () => void {
    return this.listeners.add(listener);
  }

  update(state: TableState<Board>): void {
    this.state = state;
    if (state.revision === this.frame.revision) return;
    this.frame = this.frameOf(state);
    this.isResigning &&= this.allows('resign');
    this.listeners.tell(this.frame);
  }

  async send(revision: number, command: Command): Promise<Result<null>> {
    switch (command.kind) {
      case 'move':
        return this.server.send(revision, command);
      case 'undo':
        return this.server.send(revision, { kind: 'offer', what: 'takeback' });
      case 'draw':
        return this.server.send(revision, { kind: 'offer', what: 'draw' });
      case 'resign':
        this.isResigning = this.allows('resign');
        return ok(null);
      default:
        return err('notAllowed');
    }
  }

  confirmResigning(yes: boolean): void {
    if (this.isResigning && yes) void this.server.send(this.frame.revision, { kind: 'resign' });
    this.isResigning = false;
  }

  private frameOf({ board, revision }: TableState<Board>): Frame<View> {
    // The server deals in the same commit that begins a game.
    if (board === null) throw new Error('The game has not been dealt.');
    return { ...this.replica.follow(board), revision };
  }
}
