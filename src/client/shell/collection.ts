import { Listeners } from '../../core/listeners.ts';
import type { Cancel, Host } from './host.ts';
import { ITEM_VERSION, type Item, type ItemChange, type ItemStore } from './item.ts';
import { JOURNAL_KEY, readJournal, writeJournal } from './journal.ts';
import { GAMES } from './route.ts';

/** One of these is in the storage of every device that has opened a game, under any version. */
const SIGNS_OF_USE = [
  JOURNAL_KEY,
  ...GAMES.flatMap((game) => [`pairfive.${game}`, `pairfive.${game}.open`]),
];

/** A database that takes longer than this to open is not waited for. Its items show when they come. */
const PATIENCE_MS = 5000;

/** All that is kept on the device. A change shows at once and is written behind, so play never waits. */
export class Collection {
  private readonly items = new Map<string, Item>();
  private readonly listeners = new Listeners<string>();
  private readonly tab: string;
  /** What `openIfUsed` has put off. */
  private readonly preparations: (() => Promise<void>)[] = [];
  private latestChange = 0;
  private opening: Promise<ItemStore> | undefined;

  constructor(private readonly host: Host) {
    this.tab = host.newId();
    // On a first visit the store is not open, and so would not hear of another tab's changes.
    host.storage.subscribe?.(() => this.opening ?? this.openIfUsed());
  }

  /** Rejects if the store's code cannot be fetched. Once it has resolved, every item is in hand. */
  store(): Promise<ItemStore> {
    this.opening ??= Promise.all(this.preparations.map((prepare) => prepare())).then(() =>
      this.host.openStore(),
    );
    return this.opening;
  }

  /** Reads the items. A page waits for this before it looks at them. */
  open(): Promise<unknown> {
    return new Promise((resolve) => {
      const cancel = this.host.clock.after(PATIENCE_MS, () => resolve(null));
      this.store().then(cancel, cancel).then(resolve);
    });
  }

  /**
   * Does as `open`, and runs `prepare` beside it. A first visit need not load the store to find it
   * empty, so there both are put off until the store is needed.
   */
  async openIfUsed(prepare = async (): Promise<void> => undefined): Promise<void> {
    if (this.opening || this.isUsed()) await Promise.all([this.open(), prepare()]);
    else this.preparations.push(prepare);
  }

  /** The listener is given the id of each item that changes, here or in another tab. */
  subscribe(listener: (id: string) => void): Cancel {
    return this.listeners.add(listener);
  }

  /** Also finds an item that is in the bin. */
  get(id: string): Item | undefined {
    return this.items.get(id);
  }

  /** Every item, those in the bin too. The one that changed last comes first. */
  all(): Item[] {
    return Array.from(this.items.values()).sort(latestFirst);
  }

  /** The items of one kind that are not in the bin. The one that changed last comes first. */
  list(kind: string): Item[] {
    return Array.from(this.items.values())
      .filter((item) => item.kind === kind && item.deletedAt === null)
      .sort(latestFirst);
  }

  /** Adds an item or changes one. New data takes it out of the bin. */
  save(change: ItemChange): Item {
    const { host, tab } = this;
    const before = this.get(change.id);
    // No two changes get the same time, so that they keep their order.
    const now = Math.max(host.date(), this.latestChange + 1);
    this.latestChange = now;
    const item: Item = {
      ...{ name: '', data: null, files: [], isOver: false, deletedAt: null },
      ...{ createdAt: now, changedAt: now },
      ...before,
      ...('data' in change && { changedAt: now, deletedAt: null }),
      ...change,
      version: ITEM_VERSION,
      edits: { ...before?.edits, [tab]: (before?.edits[tab] ?? 0) + 1 },
    };
    const others = readJournal(host.storage).filter((entry) => entry?.id !== item.id);
    const isNoted = writeJournal(host.storage, [...others, item]);
    // The journal is enough for a device's first game, which therefore need not fetch the store.
    if (this.opening || others.length > 0 || !isNoted) {
      // If the store cannot be fetched, the change waits in the journal for the next visit.
      this.store()
        .then((store) => store.write([item]))
        .catch(() => undefined);
    }
    this.show(item.id, item);
    return item;
  }

  /** For the store, to say what the database holds. */
  show(id: string, item: Item | undefined): void {
    if (item) this.items.set(id, item);
    else this.items.delete(id);
    this.listeners.tell(id);
  }

  private isUsed(): boolean {
    try {
      return SIGNS_OF_USE.some((key) => this.host.storage.read(key));
    } catch {
      // Where storage is blocked, the database may not be.
      return true;
    }
  }
}

function latestFirst(one: Item, other: Item): number {
  return other.changedAt - one.changedAt;
}
