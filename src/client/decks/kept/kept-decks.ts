import { isSame } from '../../../core/json.ts';
import { Dealer, type KeptDeck } from '../../../decks/dealer.ts';
import { asTwin, type Update } from '../../../decks/update.ts';
import { type Deck, fileNamesOf } from '../../../formats/decks/deck.ts';
import { parseDeck } from '../../../formats/decks/schema.ts';
import type { App } from '../../shell/app.ts';
import type { Item } from '../../shell/item.ts';
import { keptRounds } from './rounds.ts';

/** It rejects only if the words for decks cannot be fetched. */
export async function openKeptDecks(app: App): Promise<KeptDecks> {
  await Promise.all([app.loadTexts('decks'), app.collection.open()]);
  return new KeptDecks(app);
}

/** The user's decks, which are items of the collection. */
export class KeptDecks {
  readonly dealer: Dealer;
  /** Checking a long deck is slow, so each is checked once. */
  private readonly checked = new WeakMap<object, Deck | undefined>();

  constructor(private readonly app: App) {
    this.dealer = new Dealer(() => this.all, app.host.random, keptRounds(app.collection));
  }

  /** The newest deck comes first. */
  get all(): KeptDeck[] {
    return this.app.collection
      .list('deck')
      .flatMap((item) => this.read(item) ?? [])
      .sort((one, other) => other.number - one.number);
  }

  subscribe(listener: (id: string) => void): () => void {
    return this.app.collection.subscribe(listener);
  }

  find(id: string): KeptDeck | undefined {
    const item = this.app.collection.get(id);
    return item?.deletedAt === null ? this.read(item) : undefined;
  }

  findInBin(id: string): KeptDeck | undefined {
    const item = this.app.collection.get(id);
    return item && item.deletedAt !== null ? this.read(item) : undefined;
  }

  /** A deck that is here already is not kept twice. `updates` may find an earlier version of it too. */
  add(deck: Deck, ...updates: Update[]): KeptDeck {
    for (const update of [asTwin, ...updates]) {
      for (const kept of this.all) {
        const updated = parseDeck(update(kept.deck, deck));
        if (updated)
          return isSame(updated, parseDeck(kept.deck)) ? kept : this.put(kept.id, updated);
      }
    }
    return this.put(this.app.host.newId(), deck);
  }

  /** A deck in the bin stays there. */
  put(id: string, deck: Deck): KeptDeck {
    const { collection } = this.app;
    this.checked.set(deck, deck);
    const item = collection.save({
      id,
      kind: 'deck',
      data: deck,
      files: fileNamesOf(deck),
      deletedAt: collection.get(id)?.deletedAt ?? null,
    });
    return { id, deck, number: item.createdAt };
  }

  change(id: string, fields: Partial<Deck>): void {
    const kept = this.find(id);
    if (kept) this.put(id, { ...kept.deck, ...fields });
  }

  remove(id: string): void {
    const { collection, host } = this.app;
    if (this.find(id)) collection.save({ id, kind: 'deck', deletedAt: host.date() });
  }

  restore(id: string): void {
    if (this.findInBin(id)) this.app.collection.save({ id, kind: 'deck', deletedAt: null });
  }

  private read({ id, kind, data, createdAt }: Item): KeptDeck | undefined {
    if (kind !== 'deck' || typeof data !== 'object' || data === null) return undefined;
    if (!this.checked.has(data)) this.checked.set(data, parseDeck(data));
    const deck = this.checked.get(data);
    return deck && { id, deck, number: createdAt };
  }
}
