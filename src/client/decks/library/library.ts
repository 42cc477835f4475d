import * as v from 'valibot';
import { validated } from '../../../core/json.ts';
import { Listeners } from '../../../core/listeners.ts';
import { randomId } from '../../../core/random.ts';
import { Dealer, type KeptDeck } from '../../../decks/dealer.ts';
import type { Deck } from '../../../formats/decks/deck.ts';
import { parseDeck } from '../../../formats/decks/schema.ts';
import type { App } from '../../shell/app.ts';
import { notice } from '../../shell/notices.ts';

const VERSION = 1;

interface DeckRecord extends KeptDeck {
  readonly version: number;
  /** It is new with every write, so that a tab can tell that another has written. */
  readonly stamp: string;
}

/** Any call may fail: storage can be full or blocked. */
export interface DeckStore {
  all(): Promise<unknown[]>;
  get(id: string): Promise<unknown>;
  put(record: DeckRecord): Promise<unknown>;
  remove(id: string): Promise<unknown>;
}

const RecordSchema = v.object({
  version: v.literal(VERSION),
  id: v.string(),
  number: v.number(),
  stamp: v.string(),
  deck: v.unknown(),
});

function readRecord(data: unknown): DeckRecord | undefined {
  const record = validated(RecordSchema, data);
  const deck = record && parseDeck(record.deck);
  return deck && { ...record, deck };
}

/** Reads the stored decks. It rejects only if the words for its notices cannot be fetched. */
export async function openLibrary(app: App, store: DeckStore): Promise<Library> {
  await app.loadTexts('decks');
  return new Library(app, store).open();
}

/** The user's decks. A change shows at once and is stored later, so play needs no storage. */
export class Library {
  /** The newest deck comes first. */
  decks: readonly KeptDeck[] = [];
  readonly dealer: Dealer;
  /** The deck deleted last, for `restore`. */
  removed: KeptDeck | null = null;
  /** Whether everything in the store was read, so that a file no deck names is truly unused. */
  isComplete = false;
  /** Settles once every change so far is stored. */
  stored: Promise<void> = Promise.resolve();
  private readonly stamps = new Map<string, string>();
  private readonly unstored = new Set<string>();
  private readonly listeners = new Listeners();

  constructor(
    private readonly app: App,
    private readonly store: DeckStore,
  ) {
    this.dealer = new Dealer(() => this.decks, app.host.random);
  }

  async open(): Promise<this> {
    try {
      const records = (await this.store.all()).map(readRecord);
      const readable = records.filter((record) => record !== undefined);
      for (const { id, stamp } of readable) this.stamps.set(id, stamp);
      this.isComplete = readable.length === records.length;
      if (!this.isComplete) this.report('deckUnreadable');
      this.show(readable.map(({ id, deck, number }) => ({ id, deck, number })));
    } catch {
      // Someone who only plays the built-in decks need not hear of it. A failed write is reported.
    }
    return this;
  }

  subscribe(listener: () => void): () => void {
    return this.listeners.add(listener);
  }

  find(id: string): KeptDeck | undefined {
    return this.decks.find((kept) => kept.id === id);
  }

  /** Opening the same link or backup twice gives one deck, not two. */
  add(deck: Deck): KeptDeck {
    const canonical = (each: Deck): string => JSON.stringify(parseDeck(each));
    const text = canonical(deck);
    const twin = this.decks.find(
      (kept) => kept.deck.title === deck.title && canonical(kept.deck) === text,
    );
    return twin ?? this.put({ id: this.newId(), deck, number: (this.decks[0]?.number ?? 0) + 1 });
  }

  put(kept: KeptDeck): KeptDeck {
    this.show([...this.decks.filter(({ id }) => id !== kept.id), kept]);
    this.storeSoon(kept.id);
    return kept;
  }

  remove(id: string): void {
    this.removed = this.find(id) ?? null;
    this.show(this.decks.filter((kept) => kept.id !== id));
    this.storeSoon(id);
  }

  restore(): void {
    const { removed } = this;
    this.removed = null;
    if (removed) this.put(removed);
  }

  report(code: 'decksNotSaved' | 'deckUnreadable' | 'deckChangedTwice'): void {
    this.app.notify(notice('decks', code));
  }

  private show(decks: KeptDeck[]): void {
    this.decks = decks.sort((one, other) => other.number - one.number);
    this.listeners.tell();
  }

  /** Keys typed while a write is under way share the next one. */
  private storeSoon(id: string): void {
    if (this.unstored.has(id)) return;
    this.unstored.add(id);
    this.stored = this.stored.then(() => this.write(id)).catch(() => this.report('decksNotSaved'));
  }

  private async write(id: string): Promise<void> {
    this.unstored.delete(id);
    const theirs = readRecord(await this.store.get(id));
    if (theirs && theirs.stamp !== this.stamps.get(id)) {
      this.put({ id: this.newId(), deck: theirs.deck, number: theirs.number });
      this.report('deckChangedTwice');
    }
    const kept = this.find(id);
    const stamp = this.newId();
    await (kept ? this.store.put({ ...kept, version: VERSION, stamp }) : this.store.remove(id));
    this.stamps.set(id, stamp);
  }

  private newId(): string {
    return randomId(this.app.host.random);
  }
}
