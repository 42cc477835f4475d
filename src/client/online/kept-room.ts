// Each room that has been visited is an item of the collection.
import * as v from 'valibot';
import { validated } from '../../core/validated.ts';
import { KEPT_KEY } from '../decks/kept/homework.ts';
import type { App } from '../shell/app.ts';
import type { Item } from '../shell/item.ts';
import type { Route } from '../shell/route.ts';

/** The release stored only the first three fields. */
const KeptRoomSchema = v.object({
  id: v.string(),
  code: v.string(),
  /** Any name is accepted, so that a kind this version lacks is only passed over. */
  game: v.string(),
  /** The deck or the rule, in words. */
  subtitle: v.optional(v.string()),
  players: v.optional(v.array(v.string())),
  onlyWatches: v.optional(v.boolean()),
  /** The token from the room's private link, if this device has opened that. */
  key: v.optional(v.string()),
  /** The address of the latest result that is kept on this device. */
  result: v.optional(
    v.object({ name: v.string(), query: v.record(v.string(), v.optional(v.string())) }),
  ),
  score: v.optional(v.string()),
  hasExpired: v.optional(v.boolean()),
});

export type KeptRoom = Readonly<v.InferOutput<typeof KeptRoomSchema>>;

export function readRoom(item: Item | undefined): KeptRoom | undefined {
  return validated(KeptRoomSchema, item?.data);
}

/** The id of a room's item in the collection. */
export function roomItemId(room: string): string {
  return `room:${room}`;
}

export function keptRoom({ collection }: App, room: string): KeptRoom | undefined {
  return readRoom(collection.get(roomItemId(room)));
}

export function keepRoom({ collection }: App, data: KeptRoom): void {
  collection.save({ id: roomItemId(data.id), kind: 'room', data });
}

export function roomRoute(room: string, onlyWatches?: boolean, key?: string): Route {
  return { page: 'room', room, ...(onlyWatches && { onlyWatches }), ...(key && { key }) };
}

/** Opens a kept room as the device has been in it. */
export function keptRoute({ id, onlyWatches, key }: KeptRoom): Route {
  return roomRoute(id, onlyWatches, key && KEPT_KEY);
}
