import type { App } from './app.ts';

/** Checks stored data, and gives `undefined` if it is damaged. */
export type Reader<Data> = (data: unknown) => Data | undefined;

/**
 * Opens the collection, and fetches a reader beside it. A first visit does neither until it must,
 * because until then all that there is to read was saved by this version a moment ago.
 */
export async function openForReading<Data>(
  { collection }: App,
  importReader: () => Promise<Reader<Data>>,
): Promise<Reader<Data>> {
  let read: Reader<Data> = (data) => data as Data;
  await collection.openIfUsed(async () => {
    read = await importReader();
  });
  return (data) => read(data);
}
