import { localTime } from '../../core/local-time.ts';
import { hasWords, searchable } from '../../core/search.ts';
import type { Texts } from '../../locales/texts.ts';
import type { App } from '../shell/app.ts';
import type { Description } from '../shell/description.ts';
import type { Item } from '../shell/item.ts';
import type { Route } from '../shell/route.ts';
import { DESCRIBE, isListed, type ListedKind } from './kinds.ts';

/** One version of an item, put into words. */
export class CatalogueEntry {
  readonly title: string;
  readonly date: string;
  private readonly description: Description | undefined;
  /** The words that go before the description's details. */
  private readonly headings: readonly string[];
  private readonly searched: string;
  private shownDetails: string | undefined;
  private checked: { readonly outcome: string; readonly route: Route } | null | undefined;

  constructor(
    readonly item: Item & { readonly kind: ListedKind },
    texts: Texts,
  ) {
    const kind = texts.library.kinds[item.kind];
    const { year, month, day, isoDate, clock } = localTime(item.changedAt);
    this.description = DESCRIBE[item.kind](item, texts);
    const { title = kind, details = [] } = this.description ?? {};
    this.title = item.name || title;
    // Under a name of the owner's, the title that it has replaced becomes a detail.
    this.headings = [this.title, kind, title];
    this.date = `${texts.library.date(year, month, day)} ${clock}`;
    this.searched = searchable(
      [this.title, this.detailsWith(details), this.date, isoDate].join(' '),
    );
  }

  /** It can be slow, and is needed only for a row on screen. */
  get details(): string {
    const { description } = this;
    this.shownDetails ??= this.detailsWith(
      description?.orderedDetails?.() ?? description?.details ?? [],
    );
    return this.shownDetails;
  }

  /** Reads the whole item, which can be slow. Gives `null` if it cannot be read. */
  check(): { readonly outcome: string; readonly route: Route } | null {
    if (this.checked === undefined) {
      const { description } = this;
      const outcome = description?.outcome ? description.outcome() : '';
      this.checked =
        description && outcome !== undefined ? { outcome, route: description.route } : null;
    }
    return this.checked;
  }

  hasAll(words: readonly string[]): boolean {
    return hasWords(this.searched, words);
  }

  private detailsWith(details: readonly string[]): string {
    const parts = new Set([...this.headings, ...details].filter(Boolean));
    return Array.from(parts).slice(1).join(' · ');
  }
}

/** The items that the library lists. Each version of one is put into words only once. */
export class Catalogue {
  private described = new WeakMap<Item, CatalogueEntry>();
  private texts: Texts | undefined;

  constructor(private readonly app: App) {}

  /** Those in the bin too. The one that changed last comes first. */
  entries(): CatalogueEntry[] {
    const { collection, texts } = this.app;
    if (texts !== this.texts) this.described = new WeakMap();
    this.texts = texts;
    return collection
      .all()
      .filter(isListed)
      .map((item) => {
        const entry = this.described.get(item) ?? new CatalogueEntry(item, texts);
        this.described.set(item, entry);
        return entry;
      });
  }

  find(id: string): CatalogueEntry | undefined {
    return this.entries().find(({ item }) => item.id === id);
  }
}

/** The entries that have every word of the search, whatever its case and accents. */
export function matching(entries: readonly CatalogueEntry[], search: string): CatalogueEntry[] {
  const words = searchable(search).split(/\s+/);
  return entries.filter((entry) => entry.hasAll(words));
}
