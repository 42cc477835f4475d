import * as v from 'valibot';

/** Gives `undefined` for text that is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Gives `undefined` for data that does not fit the schema. */
export function validated<Data>(
  schema: v.GenericSchema<unknown, Data>,
  data: unknown,
): Data | undefined {
  const result = v.safeParse(schema, data, { abortEarly: true });
  return result.success ? result.output : undefined;
}

/** Whether two values are written as the same JSON. */
export function isSame(one: unknown, other: unknown): boolean {
  return one === other || JSON.stringify(one) === JSON.stringify(other);
}
