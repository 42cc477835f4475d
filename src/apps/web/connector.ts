import { type IDBPDatabase, type OpenDBCallbacks, openDB } from 'idb';

/** Gives a function that opens the database when it is first needed, and again once it has closed. */
export function connector<Schema = unknown>(
  name: string,
  version: number,
  upgrade: OpenDBCallbacks<Schema>['upgrade'],
): () => Promise<IDBPDatabase<Schema>> {
  let opening: Promise<IDBPDatabase<Schema>> | undefined;
  return async () => {
    opening ??= openDB<Schema>(name, version, {
      upgrade,
      // A newer version in another tab could not open it otherwise.
      blocking() {
        void opening?.then((database) => database.close());
        opening = undefined;
      },
      // The connection is closed when the site's data is cleared, and by Safari in the background.
      terminated() {
        opening = undefined;
      },
    });
    return opening;
  };
}
