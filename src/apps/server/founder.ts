import * as v from 'valibot';
import { err, ok, type Result } from '../../core/result.ts';
import { mediaTypeOf } from '../../formats/decks/media.ts';
import { NameSchema, TokenSchema } from '../../match/protocol.ts';
import { CODE_LENGTH, ID_LENGTH } from '../../play/online/codes.ts';
import { filesOf, ROOM_BYTES, type RoomOrder, RoomSetupSchema } from '../../play/online/setup.ts';
import type { Limits } from './limits.ts';
import { type Log, shortId } from './log.ts';
import { keyOf, randomName } from './secrets.ts';
import type { ServiceClock } from './service-clock.ts';
import type { Store } from './store/store.ts';
import { foundingRow } from './stored-room.ts';

export const FILE_NAME = /^[\da-f]{16}$/;

export const OrderSchema: v.GenericSchema<unknown, RoomOrder> = v.object({
  token: TokenSchema,
  name: NameSchema,
  setup: RoomSetupSchema,
  files: v.record(v.string(), v.string()),
});

export type OrderRefusal = 'badOrder' | 'tooLarge' | 'badFile' | 'storageFull';

/** Adding up every room is too slow to do for each new one. */
const RECOUNT_MS = 5000;

/** The type under which an upload is served. SVG can hold scripts, so it has none. */
export function servedTypeOf(content: Uint8Array): string | undefined {
  const type = mediaTypeOf(content);
  return type === 'image/svg+xml' ? undefined : type;
}

/** Makes rooms. They go straight to the store, and take no memory until someone enters. */
export class Founder {
  private bytesUsed = 0;
  private countedAt = Number.NEGATIVE_INFINITY;

  constructor(
    private readonly store: Store,
    private readonly clock: ServiceClock,
    private readonly limits: Limits,
    private readonly log: Log,
  ) {}

  /** Gives the room's id. Rejects if the store fails. */
  async found(order: RoomOrder): Promise<Result<string, OrderRefusal>> {
    const { setup, token, name } = order;
    if (Buffer.byteLength(JSON.stringify(setup)) > ROOM_BYTES.setup) return err('tooLarge');
    const files = readFiles(order);
    if (!files.ok) return files;
    const id = randomName(ID_LENGTH);
    const code = await this.freeCode();
    const row = foundingRow(code, setup, { key: keyOf(id, token), name }, this.clock.now);
    if (!row.ok) return err('badOrder');
    const bytes = row.value.length + sizeOf(files.value);
    if (!(await this.reserve(bytes))) return err('storageFull');
    const expiresAt = this.clock.wallMs + this.limits.lifeMs.unbegun;
    await this.store.create({ id, code, founding: row.value, expiresAt, files: files.value });
    this.log.info('roomMade', { room: shortId(id), game: setup.game, bytes });
    return ok(id);
  }

  private async freeCode(): Promise<string> {
    const code = randomName(CODE_LENGTH);
    return (await this.store.idOf(code)) === undefined ? code : this.freeCode();
  }

  private async reserve(bytes: number): Promise<boolean> {
    if (performance.now() - this.countedAt > RECOUNT_MS) {
      this.bytesUsed = await this.store.bytesUsed();
      this.countedAt = performance.now();
    }
    const fits = this.bytesUsed + bytes <= this.limits.storageBytes;
    if (fits) this.bytesUsed += bytes;
    else this.log.error('storageFull', `${this.bytesUsed} bytes are in use`);
    return fits;
  }
}

/** Only those that the deck names. */
function readFiles({ setup, files }: RoomOrder): Result<Map<string, Buffer>, OrderRefusal> {
  const read = new Map<string, Buffer>();
  for (const { name } of filesOf(setup)) {
    if (!FILE_NAME.test(name)) return err('badFile');
    const content = Buffer.from(files[name] ?? '', 'base64');
    if (content.length > ROOM_BYTES.file) return err('tooLarge');
    if (!servedTypeOf(content)) return err('badFile');
    read.set(name, content);
  }
  return sizeOf(read) > ROOM_BYTES.allFiles ? err('tooLarge') : ok(read);
}

function sizeOf(files: ReadonlyMap<string, Buffer>): number {
  return [...files.values()].reduce((sum, { length }) => sum + length, 0);
}
