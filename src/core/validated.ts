import * as v from 'valibot';

/** Gives `undefined` for data that does not fit the schema. */
export function validated<Data>(
  schema: v.GenericSchema<unknown, Data>,
  data: unknown,
): Data | undefined {
  const result = v.safeParse(schema, data, { abortEarly: true });
  return result.success ? result.output : undefined;
}
