// The difference between two JSON values, so that a client need not be sent what it already has.

/** Makes a new value from an old one: by replacing it, by changing its fields, or from items. */
export type Patch =
  | { readonly to: unknown }
  /** A field with `null` is removed, and one that is not named stays. */
  | { readonly fields: Readonly<Record<string, Patch | null>> }
  /** Each gives the next items of the new list. A patch applies to the old item in its place. */
  | { readonly items: readonly (Slice | Patch)[] };

/** The old items from `start` up to but not including `end`. */
type Slice = [start: number, end: number];
type Fields = Readonly<Record<string, unknown>>;

/** Gives `undefined` if the values are equal. As in JSON, an undefined field counts as absent. */
export function diff(before: unknown, after: unknown): Patch | undefined {
  if (before === after) return undefined;
  if (Array.isArray(before) && Array.isArray(after)) return diffItems(before, after);
  return hasFields(before) && hasFields(after) ? diffFields(before, after) : { to: after };
}

/** Leaves `before` as it is, and shares with it every part that has not changed. */
export function applyPatch(before: unknown, patch: Patch): unknown {
  if ('fields' in patch) {
    const after = { ...(before as Fields) };
    for (const [key, change] of Object.entries(patch.fields)) {
      if (change) after[key] = applyPatch(after[key], change);
      else delete after[key];
    }
    return after;
  }
  if (!('items' in patch)) return patch.to;
  const old = before as readonly unknown[];
  const after: unknown[] = [];
  for (const piece of patch.items) {
    if (Array.isArray(piece)) after.push(...old.slice(...piece));
    else after.push(applyPatch(old[after.length], piece));
  }
  return after;
}

function diffFields(before: Fields, after: Fields): Patch | undefined {
  let fields: Record<string, Patch | null> | undefined;
  for (const key in after) {
    const change = after[key] !== undefined && diff(before[key], after[key]);
    if (!change) continue;
    fields ??= {};
    fields[key] = change;
  }
  for (const key in before) {
    if (before[key] === undefined || after[key] !== undefined) continue;
    fields ??= {};
    fields[key] = null;
  }
  return fields && { fields };
}

/** Items that have only moved are not sent again, as when one racer overtakes all the others. */
function diffItems(before: readonly unknown[], after: readonly unknown[]): Patch | undefined {
  const items: (Slice | Patch)[] = [];
  let oldPlaces: Map<string, number> | undefined;
  for (const [place, item] of after.entries()) {
    const change = diff(before[place], item);
    if (change) oldPlaces ??= new Map(before.map((old, n) => [JSON.stringify(old), n]));
    const source = change ? (oldPlaces?.get(JSON.stringify(item)) ?? change) : place;
    const last = items[items.length - 1];
    if (typeof source !== 'number') items.push(source);
    else if (Array.isArray(last) && last[1] === source) last[1]++;
    else items.push([source, source + 1]);
  }
  return oldPlaces || before.length !== after.length ? { items } : undefined;
}

function hasFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}
