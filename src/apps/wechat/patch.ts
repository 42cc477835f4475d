/** New values by path, such as `rows[7][7].stone`, as `setData` takes them. */
export type DataPatch = Record<string, unknown>;

/** The least that turns one JSON object into another with the same keys. */
export function patchBetween(before: object, after: object): DataPatch {
  const patch: DataPatch = {};
  const compare = (old: unknown, value: unknown, path: string): void => {
    if (old === value) return;
    if (isTree(old) && isTree(value) && haveSameShape(old, value)) {
      for (const key of Object.keys(value)) {
        compare(old[key], value[key], Array.isArray(value) ? `${path}[${key}]` : `${path}.${key}`);
      }
    } else {
      patch[path] = value;
    }
  };
  for (const [key, value] of Object.entries(after)) compare((before as DataPatch)[key], value, key);
  return patch;
}

function isTree(value: unknown): value is DataPatch {
  return typeof value === 'object' && value !== null;
}

/** A path can set a key but not remove one, so a value that changes shape is sent whole. */
function haveSameShape(one: DataPatch, other: DataPatch): boolean {
  const keys = Object.keys(one);
  return (
    Array.isArray(one) === Array.isArray(other) &&
    keys.length === Object.keys(other).length &&
    keys.every((key) => key in other)
  );
}
