import { fingerprint } from '../../core/fingerprint.ts';
import type { App } from '../shell/app.ts';
import { BIN_DAYS, DAY_MS, ITEM_VERSION, type Item, type ItemStore } from '../shell/item.ts';
import { readJournal, writeJournal } from '../shell/journal.ts';
import { notice } from '../shell/notices.ts';
import type { Database } from './database.ts';
import { descendsFrom, editsOfBoth, merge } from './merge.ts';
import { readItem } from './read-item.ts';
import { hasVersion1Saves } from './version-1-keys.ts';

/** Another tab may have stored a file and not yet the item that names it. */
const FILE_GRACE_MS = DAY_MS;

/** Fills the app's collection from a database, and gives the store that keeps the two alike. */
export async function openItemStore(app: App, database: Database): Promise<ItemStore> {
  const store = new DatabaseStore(app, database);
  await store.load();
  return store;
}

class DatabaseStore implements ItemStore {
  /** The ids of the items that the database does not have as the collection has them. */
  private readonly unwritten = new Set<string>();
  /** Files for which the database has had no room so far. */
  private readonly unwrittenFiles = new Map<string, Uint8Array>();
  private queue = Promise.resolve(true);
  private isFailing = false;
  private persistence: Promise<boolean> | undefined;

  constructor(
    private readonly app: App,
    private readonly database: Database,
  ) {}

  async load(): Promise<void> {
    const { app, database } = this;
    database.subscribe?.((ids) => this.enqueue(() => this.follow(ids)));
    // The journal is read first, because another tab may move an entry to the database meanwhile.
    const journal = readJournal(app.host.storage).flatMap((entry) => readItem(entry) ?? []);
    const records = await database.readAll().catch(() => null);
    let others: unknown[] = [];
    for (const record of records ?? []) {
      const item = readItem(record);
      if (item) this.showIfLater(item);
      else others.push(record);
    }
    void this.write(journal);
    if (others.length > 0 || hasVersion1Saves(app.host.storage))
      others = (await import('./version-1.ts')).migrate(app, this, others);
    if (others.length > 0) app.notify(notice('shell', 'itemsUnreadable'));
    // A record that could not be read may name any of the files.
    else if (records) void this.enqueue(() => this.tidy());
  }

  write(items: readonly Item[]): Promise<boolean> {
    const { collection } = this.app;
    for (const item of items.flatMap((each) => merge(collection.get(each.id), each))) {
      this.unwritten.add(item.id);
      this.showIfLater(item);
    }
    return this.enqueue(() => this.flush());
  }

  erase(ids: readonly string[]): Promise<boolean> {
    for (const id of ids) this.app.collection.show(id, undefined);
    return this.enqueue(() => this.database.remove(ids));
  }

  async addFile(bytes: Uint8Array): Promise<string> {
    const name = fingerprint(bytes);
    this.unwrittenFiles.set(name, bytes);
    await this.writeFile(name, bytes).catch(() => this.reportFailure());
    return name;
  }

  isWritten(name: string): boolean {
    return !this.unwrittenFiles.has(name);
  }

  async readFile(name: string): Promise<Uint8Array | undefined> {
    return this.unwrittenFiles.get(name) ?? this.database.readFile(name).catch(() => undefined);
  }

  persist(): Promise<boolean> {
    this.persistence ??= this.database.persist().catch(() => false);
    return this.persistence;
  }

  private enqueue(job: () => Promise<void>): Promise<boolean> {
    this.queue = this.queue.then(job).then(
      () => true,
      () => this.reportFailure(),
    );
    return this.queue;
  }

  /** Changes that are made while one write is under way share the next. A failed one is tried again. */
  private async flush(): Promise<void> {
    const { app, unwritten } = this;
    const items = Array.from(unwritten).flatMap((id) => app.collection.get(id) ?? []);
    if (items.length === 0) return;
    let merged: Item[][] = [];
    await this.database.update(
      items.map(({ id }) => id),
      (records) => {
        merged = items.map((item, place) => this.mergeWithRecord(records[place], item));
        return merged.flat();
      },
    );
    for (const [place, item] of items.entries()) this.afterWrite(item, merged[place] ?? []);
    const written = new Map(merged.flat().map((item) => [item.id, item]));
    const journal = readJournal(app.host.storage).filter((entry) => {
      const [item, stored] = [readItem(entry), written.get(entry?.id ?? '')];
      return !(item && stored && descendsFrom(stored, item));
    });
    writeJournal(app.host.storage, journal);
    for (const name of items.flatMap(({ files }) => files)) {
      const bytes = this.unwrittenFiles.get(name);
      if (bytes) await this.writeFile(name, bytes);
    }
    if (this.isFailing) app.dismiss('storageFull');
    this.isFailing = false;
    // Firefox puts this question to the user, which must not interrupt a first game.
    if (items.some(({ kind, isOver }) => isOver || kind === 'deck' || kind === 'study'))
      void this.persist();
  }

  private async writeFile(name: string, bytes: Uint8Array): Promise<void> {
    await this.database.writeFile(name, bytes);
    this.unwrittenFiles.delete(name);
  }

  /** A newer version's record is never written over. */
  private mergeWithRecord(record: unknown, item: Item): Item[] {
    const version = (record as { version?: number } | undefined)?.version ?? 0;
    if (version <= ITEM_VERSION) return merge(readItem(record), item);
    this.app.notify(notice('shell', 'saveNewer'));
    return [];
  }

  private afterWrite(item: Item, [stored, copy]: readonly Item[]): void {
    const { app } = this;
    const present = app.collection.get(item.id);
    if (present === item) this.unwritten.delete(item.id);
    if (copy) {
      this.showIfLater(copy);
      app.notify(notice('shell', 'changedTwice'));
    }
    if (!stored || !present) return;
    // A change that was made during the write has now met the other tab's too.
    if (copy && present !== item && stored.data === item.data)
      this.showIfLater({ ...present, edits: editsOfBoth(present, stored) });
    else this.showIfLater(stored);
  }

  private async follow(ids: readonly string[]): Promise<void> {
    const records = await this.database.read(ids);
    for (const [place, id] of ids.entries()) {
      const item = readItem(records[place]);
      if (item) this.showIfLater(item);
      else if (!records[place] && !this.unwritten.has(id)) this.app.collection.show(id, undefined);
    }
  }

  /** A rival version is left for the next write, which merges it. */
  private showIfLater(item: Item): void {
    const { collection } = this.app;
    const shown = collection.get(item.id);
    if (!shown || (descendsFrom(item, shown) && !descendsFrom(shown, item)))
      collection.show(item.id, item);
  }

  /** Removes what has waited out its time in the bin, and the files that no item names. */
  private async tidy(): Promise<void> {
    const { collection, host } = this.app;
    const now = host.date();
    const items = collection.all();
    const expired = items.filter(({ deletedAt }) => now - (deletedAt ?? now) > BIN_DAYS * DAY_MS);
    if (expired.length > 0) void this.erase(expired.map(({ id }) => id));
    const used = new Set(items.flatMap(({ files }) => files));
    await this.database.removeFiles((name) => used.has(name), now - FILE_GRACE_MS);
  }

  /** A failure is reported when it begins, and not again at every move. */
  private reportFailure(): false {
    if (!this.isFailing) this.app.notify(notice('shell', 'storageFull'));
    this.isFailing = true;
    return false;
  }
}
