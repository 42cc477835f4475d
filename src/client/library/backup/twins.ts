// The same deck or game has another id on each device that made it from the same link.
import { fingerprint } from '../../../core/fingerprint.ts';
import type { Pace } from '../../../core/pace.ts';
import type { Item } from '../../shell/item.ts';

/** The kinds whose ids are made by chance. */
const KINDS_WITH_TWINS = ['deck', 'memory', 'gomoku', 'study', 'puzzles', 'set'];

/** An item of a backup, and the one on this device that has the same content under another id. */
export interface Incoming {
  readonly item: Item;
  readonly twinId: string | undefined;
}

/** Finds the twin of each item. What refers to a deck that has a twin then refers to the twin. */
export async function withTwins(
  arriving: readonly Item[],
  held: readonly Item[],
  pace: Pace,
): Promise<Incoming[]> {
  const arrivingIds = new Set(arriving.map(({ id }) => id));
  const heldIds = new Set(held.map(({ id }) => id));
  // An item that the backup has too is not a twin: there, the two are already kept side by side.
  const candidates = held.filter(
    ({ id, kind }) => !arrivingIds.has(id) && KINDS_WITH_TWINS.includes(kind),
  );
  const byContent = new Map<string, Item[]>();
  await pace(candidates, (item) => {
    const key = contentKey(item);
    const others = byContent.get(key) ?? [];
    byContent.set(key, item.deletedAt === null ? [item, ...others] : [...others, item]);
  });

  const deckIds = new Map<string, string>();
  const incoming: Incoming[] = [];
  const decksFirst = [...arriving.filter(isDeck), ...arriving.filter((item) => !isDeck(item))];
  await pace(decksFirst, (original) => {
    const item = deckIds.size > 0 && !isDeck(original) ? withDeckIds(original, deckIds) : original;
    const alike =
      byContent.size === 0 || heldIds.has(item.id) ? [] : byContent.get(contentKey(item));
    // Under two different names, both are kept.
    const twin = alike?.find(({ name }) => !name || !item.name || name === item.name);
    if (twin && isDeck(item)) deckIds.set(item.id, twin.id);
    incoming.push({ item, twinId: twin?.id });
  });
  return incoming;
}

const isDeck = ({ kind }: Item): boolean => kind === 'deck';

/** It is equal for equal data, whatever the order of the fields and the time on a game's clock. */
function contentKey({ kind, data }: Item): string {
  const inOrder = (_: string, value: unknown): unknown => {
    if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
    return Object.entries(value)
      .filter(([name, each]) => each !== undefined && name !== 'elapsedMs')
      .sort(([one], [other]) => (one < other ? -1 : 1));
  };
  return fingerprint(JSON.stringify([kind, data], inOrder));
}

/** A game names its deck in a field `id`, and a deck's progress has the deck's id within its own. */
function withDeckIds(item: Item, deckIds: ReadonlyMap<string, string>): Item {
  const renamed = (id: string): string => deckIds.get(id) ?? id;
  const data = JSON.parse(JSON.stringify(item.data ?? null), (field, value) =>
    field === 'id' && typeof value === 'string' ? renamed(value) : value,
  );
  return { ...item, id: item.id.replace(/[^:/]+/g, renamed), data };
}
