// Two versions of one item meet when two tabs have changed it, and when a backup is restored.
import { fingerprint } from '../../core/fingerprint.ts';
import { isSame } from '../../core/json.ts';
import type { Item } from '../shell/item.ts';

type Combine = (later: unknown, earlier: unknown) => unknown;

const keepLater: Combine = (later) => later;

/** A room's private key may be in only one of its versions, and nothing else can replace it. */
const keepKey: Combine = (later, earlier) => {
  const { key = Object(earlier).key } = Object(later);
  return key ? { ...Object(later), key } : later;
};

/** For figures of which less is better. A figure that is `null` has not been measured. */
const keepLowest: Combine = (later, earlier) => {
  const lowest = { ...(later as Record<string, number | null>) };
  for (const [name, figure] of Object.entries({ ...(earlier as typeof lowest) }))
    if (figure !== null) lowest[name] = Math.min(figure, lowest[name] ?? figure);
  return lowest;
};

/** For entries by topic and key, of which none is ever removed. */
const keepAllEntries: Combine = (later, earlier) => {
  const topics: Record<string, object> = { ...Object(earlier) };
  for (const [name, entries] of Object.entries<object>(Object(later)))
    topics[name] = { ...topics[name], ...entries };
  return topics;
};

/** How the data of rival versions become one. Of any other kind, both versions are kept. */
const COMBINE: Partial<Record<string, Combine>> = {
  best: keepLowest,
  learner: keepAllEntries,
  puzzles: keepLater,
  race: keepLater,
  room: keepKey,
  round: keepLater,
  solved: keepLater,
};

/** Whether `one` is the version `other`, or was made from it. */
export function descendsFrom(one: Item, other: Item): boolean {
  return Object.entries(other.edits).every(([tab, count]) => (one.edits[tab] ?? 0) >= count);
}

export function editsOfBoth(one: Item, other: Item): Item['edits'] {
  const edits = { ...one.edits };
  for (const [tab, count] of Object.entries(other.edits))
    edits[tab] = Math.max(count, edits[tab] ?? 0);
  return edits;
}

/** Gives the version that stays under the id, and then the other as a copy if it must be kept too. */
export function merge(held: Item | undefined, arriving: Item): [Item] | [Item, Item] {
  if (held && descendsFrom(held, arriving)) return [held];
  if (!held || descendsFrom(arriving, held)) return [arriving];
  // Each device's first learner has the same id, and under two names they are two people.
  if (held.kind === 'learner' && held.name !== arriving.name)
    return [
      { ...held, edits: editsOfBoth(held, arriving) },
      { ...arriving, id: `learner:${arriving.createdAt}` },
    ];
  const [later, earlier] =
    held.changedAt > arriving.changedAt ? [held, arriving] : [arriving, held];
  const merged = { ...later, name: later.name || earlier.name, edits: editsOfBoth(held, arriving) };
  const combine = COMBINE[later.kind];
  if (combine) return [{ ...merged, data: combine(later.data, earlier.data) }];
  if (isSame(later.data, earlier.data)) return [merged];
  // The copy's id follows from what it copies, so that the same meeting never makes a second one.
  return [merged, { ...earlier, id: fingerprint(JSON.stringify([earlier.id, earlier.edits])) }];
}
