import * as v from 'valibot';
import { err, ok, type Result } from '../../core/result.ts';
import { mediaTypeOf } from '../../formats/decks/media.ts';
import { CODE_LENGTH, ID_LENGTH } from '../../rooms/codes.ts';
import { type CreateRoomRequest, ROOM_BYTES } from '../../rooms/create-request.ts';
import { NameSchema, TokenSchema } from '../../rooms/protocol.ts';
import { filesOf, RoomSetupSchema } from '../../rooms/registry.ts';
import { shortId } from './log.ts';
import { keyOf, randomName } from './secrets.ts';
import type { Services } from './services.ts';
import type { Store } from './store/store.ts';
import { createFirstRow, expiryOf } from './stored-room.ts';

export const FILE_NAME = /^[\da-f]{16}$/;

export const CreateRoomSchema: v.GenericSchema<unknown, CreateRoomRequest> = v.object({
  token: TokenSchema,
  name: NameSchema,
  setup: RoomSetupSchema,
  onlyWatches: v.optional(v.boolean()),
  files: v.record(v.string(), v.string()),
});

type CreateRoomRefusal = 'badOrder' | 'badDeadline' | 'tooLarge' | 'badFile' | 'storageFull';

/** Gives the media type that an upload is served with. SVG can hold scripts, so it gets none. */
export function servedTypeOf(content: Uint8Array): string | undefined {
  const type = mediaTypeOf(content);
  return type === 'image/svg+xml' ? undefined : type;
}

/**
 * Makes a room and gives its id, or rejects if the store fails. The room goes straight to the store,
 * and takes no memory until someone enters.
 */
export async function createRoom(
  request: CreateRoomRequest,
  { store, clock, quota, limits, log }: Services,
): Promise<Result<string, CreateRoomRefusal>> {
  const { setup, token, name, onlyWatches } = request;
  if (Buffer.byteLength(JSON.stringify(setup)) > ROOM_BYTES.setup) return err('tooLarge');
  const files = readFiles(request);
  if (!files.ok) return files;
  const id = randomName(ID_LENGTH);
  const code = await freeCode(store);
  const row = createFirstRow(code, setup, { key: keyOf(id, token), name, onlyWatches }, clock);
  if (!row.ok) return err(row.error === 'badDeadline' ? row.error : 'badOrder');
  const fileBytes = sizeOf(files.value);
  const logBytes = row.value.space.storageBytes;
  const bytes = logBytes + fileBytes;
  if (!quota.admitsNewGame(bytes)) {
    log.error('storageFull', 'A new room was refused');
    return err('storageFull');
  }
  const expiresAt = expiryOf(row.value.room, clock, limits);
  const firstRow = row.value.body;
  quota.add(bytes);
  await store.create({ id, code, firstRow, expiresAt, logBytes, files: files.value, fileBytes });
  log.info('roomMade', { room: shortId(id), game: setup.game, bytes });
  return ok(id);
}

async function freeCode(store: Store): Promise<string> {
  const code = randomName(CODE_LENGTH);
  return (await store.idOf(code)) === undefined ? code : freeCode(store);
}

/** Decodes and checks the files that the setup names. Any others are ignored. */
function readFiles({
  setup,
  files,
}: CreateRoomRequest): Result<Map<string, Buffer>, CreateRoomRefusal> {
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
