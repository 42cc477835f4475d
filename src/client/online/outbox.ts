import * as v from 'valibot';
import { validated } from '../../core/validated.ts';
import { CommandSchema, type RoomCommand } from '../../rooms/protocol.ts';
import type { App } from '../shell/app.ts';
import type { SaveFormat, SaveSlot } from '../shell/save-slot.ts';

/** Commands stay behind only in rooms that were left during an outage, so this is plenty. */
const MAX_COMMANDS = 100;

const StoredSchema = v.array(v.object({ room: v.string(), command: CommandSchema }));

type Stored = v.InferOutput<typeof StoredSchema>;

const FORMAT: SaveFormat<Stored> = {
  key: 'pairfive.online.outbox',
  version: 1,
  read: (data) => validated(StoredSchema, data),
};

/**
 * Keeps the commands that have not been answered, so that they outlive a reload. All tabs share it.
 * Two tabs may then send the same command, and its id makes it count once.
 */
export class Outbox {
  private readonly slot: SaveSlot<Stored>;

  /** `onRefused` is told if a command from an earlier visit did not count. */
  constructor(
    app: Pick<App, 'slot'>,
    readonly onRefused: (refusal: string) => void,
  ) {
    this.slot = app.slot(FORMAT);
  }

  commandsFor(room: string): RoomCommand[] {
    return this.all.filter((each) => each.room === room).map(({ command }) => command);
  }

  /** A command that could not be read back is left out, so that it cannot spoil the others. */
  add(room: string, command: RoomCommand): void {
    if (!v.is(CommandSchema, command)) return;
    this.slot.save([...this.all, { room, command }].slice(-MAX_COMMANDS));
  }

  remove(id: string): void {
    this.slot.save(this.all.filter(({ command }) => command.id !== id));
  }

  private get all(): Stored {
    return this.slot.load() ?? [];
  }
}
