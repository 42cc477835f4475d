/** The fields that parsed JSON may have, before they have been checked. */
export type Unchecked<Data> = { readonly [Field in keyof Data]?: unknown };

/** Gives `undefined` for text that is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Whether two values are written as the same JSON. */
export function isSame(one: unknown, other: unknown): boolean {
  return one === other || JSON.stringify(one) === JSON.stringify(other);
}
