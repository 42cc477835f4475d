import * as v from 'valibot';
import { validated } from '../../core/validated.ts';
import { ITEM_VERSION, type Item } from '../shell/item.ts';

const time = v.pipe(v.number(), v.finite());

const ItemSchema = v.object({
  version: v.literal(ITEM_VERSION),
  id: v.string(),
  kind: v.string(),
  name: v.string(),
  data: v.unknown(),
  files: v.array(v.string()),
  isOver: v.boolean(),
  createdAt: time,
  changedAt: time,
  deletedAt: v.nullable(time),
  edits: v.record(v.string(), v.number()),
});

/** Gives `undefined` for a record that is damaged, or from another version. */
export function readItem(record: unknown): Item | undefined {
  return validated(ItemSchema, record);
}
