import type { RoomView } from '../../rooms/registry.ts';
import type { BoardContext, ClientKind, RoomBoard } from './kind.ts';

/** Keeps the right board open for a room: a new one for each game, and for a change of seat. */
export class CurrentBoard {
  board: RoomBoard;
  key: string;

  constructor(
    readonly kind: ClientKind,
    public room: RoomView,
    private readonly context: BoardContext,
  ) {
    this.key = this.keyOf(room);
    this.board = kind.openBoard(room, context);
  }

  /** Whether the viewer made a room in which the maker does not play. */
  get isHost(): boolean {
    return this.room.you === 0 && this.kind.hasHost === true;
  }

  /** The viewer's nickname, or `null` for someone who may not have one. */
  get nickname(): string | null {
    const { you, people } = this.room;
    const person = you === null || this.isHost || this.board.hasFixedName ? undefined : people[you];
    return person && !person.wasRemoved ? person.name : null;
  }

  update(room: RoomView): void {
    this.room = room;
    if (this.keyOf(room) === this.key) {
      this.board.update(room);
    } else {
      this.key = this.keyOf(room);
      this.board.dispose();
      this.board = this.kind.openBoard(room, this.context);
    }
  }

  private keyOf({ id, round, you }: RoomView): string {
    return `${id}/${this.kind.keepsBoard ? 0 : round}/${you}`;
  }
}
