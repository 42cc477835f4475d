import type { OpeningView } from '../../games/gomoku/opening.ts';
import type { Table } from '../../match/table.ts';
import type { ComputerMove } from './computer-move.ts';
import type { Computer } from './saved.ts';

/** The engine in a seat. It sends its moves to the table, as a person's controller does. */
export class ComputerPlayer {
  private isActive = false;

  constructor(
    private readonly table: Table<OpeningView>,
    private readonly computer: Computer,
    private readonly move: ComputerMove,
  ) {
    table.subscribe(() => this.takeTurn());
  }

  /** Activating it again also tries again, after the engine has failed. */
  setActive(isActive: boolean): void {
    this.isActive = isActive;
    if (!this.move.isThinking) this.takeTurn();
  }

  private takeTurn(): void {
    const { table, computer } = this;
    const { status, view, revision } = table.frame;
    if (!this.isActive || status.kind !== 'playing' || status.seat !== computer.seat) return;
    this.move.find(view, computer, (move) => void table.send(revision, { kind: 'move', move }));
  }
}
