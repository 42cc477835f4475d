import type { Item } from '../shell/item.ts';

/** A platform's own database. Any call may fail, because storage can be full or blocked. */
export interface Database {
  /** Records are unchecked: they may be damaged, or from another version. */
  readAll(): Promise<unknown[]>;
  /** Gives `undefined` in the place of a record that does not exist. */
  read(ids: readonly string[]): Promise<unknown[]>;
  /** Reads these records and writes the items that `change` gives, with no other tab in between. */
  update(ids: readonly string[], change: (records: unknown[]) => Item[]): Promise<void>;
  remove(ids: readonly string[]): Promise<void>;
  readFile(name: string): Promise<Uint8Array | undefined>;
  writeFile(name: string, bytes: Uint8Array): Promise<void>;
  /** Removes the files that are not in use, apart from those that were written after `time`. */
  removeFiles(isInUse: (name: string) => boolean, time: number): Promise<void>;
  persist(): Promise<boolean>;
  /** Where there are tabs, gives the ids of the records that another has written or removed. */
  subscribe?(listener: (ids: readonly string[]) => void): void;
}
