import type { Seat } from '../../core/game.ts';
import type { MemoryView } from '../../games/memory/game.ts';
import type { Level } from '../../games/memory/presets.ts';
import { chooseCard, lastSighting, type Sighting } from '../../games/memory/strategy.ts';
import type { Table } from '../../match/table.ts';
import type { Cancel, Host } from '../shell/host.ts';

const THINK_MS = 900;

/** The computer in a seat. It sees only the table's frames, so it cannot peek. */
export class ComputerPlayer {
  private isActive = false;
  private cancelTurn: Cancel | undefined;
  private readonly sightings: Sighting[];

  /** `past` is what the table showed after each flip so far. */
  constructor(
    private readonly table: Table<MemoryView>,
    private readonly player: { readonly seat: Seat; readonly level: Level },
    past: readonly MemoryView[],
    private readonly host: Host,
  ) {
    this.sightings = past.flatMap(lastSighting);
    table.subscribe(({ view }) => {
      this.sightings.push(...lastSighting(view));
      this.takeTurn();
    });
  }

  setActive(isActive: boolean): void {
    if (isActive === this.isActive) return;
    this.isActive = isActive;
    this.takeTurn();
  }

  private takeTurn(): void {
    const { table, host } = this;
    const { seat, level } = this.player;
    const { status, view, revision } = table.frame;
    this.cancelTurn?.();
    if (!this.isActive || status.kind !== 'playing' || status.seat !== seat) return;
    this.cancelTurn = host.clock.after(THINK_MS, () => {
      const move = `${chooseCard(level, view, this.sightings, host.random)}`;
      void table.send(revision, { kind: 'move', move });
    });
  }
}
