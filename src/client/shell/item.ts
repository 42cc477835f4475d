/** The format of an item. Version 1 was the release's record of a deck. */
export const ITEM_VERSION = 2;

/** How long a deleted item waits in the bin. */
export const BIN_DAYS = 30;
export const DAY_MS = 86_400_000;

/** One thing that is kept on the device, such as a game, a study, a deck or a best result. */
export interface Item {
  readonly version: typeof ITEM_VERSION;
  readonly id: string;
  /** Says what `data` holds. A game's kind is the name of its page. */
  readonly kind: string;
  /** What its owner has called it. It is empty until then. */
  readonly name: string;
  /** Plain JSON, which the feature that owns the kind checks as it reads. */
  readonly data: unknown;
  /** The stored files that `data` names. A file is kept while any item lists it. */
  readonly files: readonly string[];
  /** Whether it is a game that has ended. */
  readonly isOver: boolean;
  /** Times are in milliseconds since 1970. */
  readonly createdAt: number;
  /** When `data` last changed. */
  readonly changedAt: number;
  /** It is set while the item is in the bin. */
  readonly deletedAt: number | null;
  /** How often each tab has changed it, which tells a later version from a rival one. */
  readonly edits: Readonly<Record<string, number>>;
}

/** What a save sets. The other fields stay as they are. */
export type ItemChange = Pick<Item, 'id' | 'kind'> &
  Partial<Pick<Item, 'name' | 'data' | 'files' | 'isOver' | 'createdAt' | 'deletedAt'>>;

/** The collection's way to the device's database. Its methods report their own failures. */
export interface ItemStore {
  /** Merges items into the collection. Gives whether they, and all before them, were written. */
  write(items: readonly Item[]): Promise<boolean>;
  /** Removes items for good. */
  erase(ids: readonly string[]): Promise<boolean>;
  /** Gives the file's name, which depends only on its content. */
  addFile(bytes: Uint8Array): Promise<string>;
  /** It is false for a file that found no room, and so far lasts only as long as this tab. */
  isWritten(name: string): boolean;
  readFile(name: string): Promise<Uint8Array | undefined>;
  /** Asks the platform never to clear the database by itself, and gives whether it agrees. */
  persist(): Promise<boolean>;
}
