import type { App } from '../shell/app.ts';
import { BasePage, type PageContent } from '../shell/base-page.ts';
import { button, link } from '../shell/button.ts';
import type { Cancel } from '../shell/host.ts';
import { BIN_DAYS } from '../shell/item.ts';
import type { Page } from '../shell/page.ts';
import type { Route } from '../shell/route.ts';
import type { Backups, CreateBackups } from './backup/backups.ts';
import { Catalogue, type CatalogueEntry, matching } from './catalogue.ts';
import { TEXT_FILES } from './kinds.ts';
import { rowOf } from './rows.ts';
import type { LibraryIntent, LibraryScreen } from './screen.ts';
import { eraseSheet, renameSheet } from './sheets.ts';

/** How many rows are drawn at first, and added by each "Show more". */
const ROWS_AT_ONCE = 40;

export async function createLibraryPage(
  app: App,
  createBackups?: CreateBackups,
): Promise<Page<LibraryScreen, LibraryIntent>> {
  await Promise.all([app.loadTexts(...TEXT_FILES), app.collection.open()]);
  return new LibraryPage(app, createBackups);
}

const isInBin = ({ item }: CatalogueEntry): boolean => item.deletedAt !== null;

/** The list of all that is kept on the device, or the bin. */
class LibraryPage extends BasePage<LibraryScreen, LibraryIntent> {
  private readonly catalogue = new Catalogue(this.app);
  private readonly backups: Backups | undefined;
  private isBin = false;
  private search = '';
  private rowCount = ROWS_AT_ONCE;
  /** An item that is moved into the bin or out of it keeps its row, so no other slides under the finger. */
  private readonly moved = new Set<string>();
  private isPersistent = true;
  private isRedrawDue = false;
  private unsubscribe: Cancel | undefined;

  constructor(app: App, createBackups: CreateBackups | undefined) {
    super(app);
    this.backups = createBackups?.(this.redraw);
  }

  /** In WeChat this page stays open under a game, whose moves must not pay for drawing it. */
  override setVisible(visible: boolean): void {
    this.unsubscribe?.();
    if (!visible) return;
    this.unsubscribe = this.app.collection.subscribe(() => void this.redrawSoon());
    this.redraw();
  }

  protected content(): PageContent<LibraryScreen> {
    const { isBin, search, rowCount } = this;
    const texts = this.app.texts.library;
    const all = this.catalogue.entries();
    const binned = all.filter(isInBin).length;
    const listed = all.filter((each) => isInBin(each) === isBin || this.moved.has(each.item.id));
    const found = matching(listed, search);
    const now = this.app.host.date();
    const rest = found.length - rowCount;
    const nothing = isBin ? texts.emptyBin(BIN_DAYS) : texts.empty;
    return {
      title: isBin ? texts.bin : texts.title,
      subtitle: texts.items(isBin ? binned : all.length - binned),
      ...(isBin && { back: link(texts.title, { page: 'library' }, { icon: 'back' }) }),
      isBin,
      search: {
        ...{ kind: 'text', label: texts.search, typed: search },
        intent: { type: 'answer', field: 'search', value: '' },
      },
      bin: isBin
        ? button(texts.eraseAll, { type: 'eraseAll' }, { enabled: binned > 0 })
        : link(texts.openBin(binned), { page: 'library', query: { bin: '1' } }),
      rows: found.slice(0, rowCount).map((entry) => rowOf(entry, isBin, now, texts)),
      empty: found.length > 0 ? '' : listed.length > 0 ? texts.noMatch : nothing,
      more: rest > 0 ? button(texts.more(rest), { type: 'showMore' }) : null,
      warning: isBin ? '' : this.warning(),
      backup: (!isBin && this.backups?.screen()) || null,
    };
  }

  protected act(intent: LibraryIntent): void {
    const { app, catalogue } = this;
    if (intent.type === 'answer') this.startList(intent.value);
    if (intent.type === 'showMore') this.rowCount += ROWS_AT_ONCE;
    if (intent.type === 'eraseAll')
      this.sheet = eraseSheet(app, catalogue.entries().filter(isInBin));
    if (intent.type === 'backUp') this.backups?.backUp();
    if (intent.type === 'restore' && intent.file) this.backups?.restore(intent.file);
    const entry = 'id' in intent && catalogue.find(intent.id);
    if (!entry) return;
    if (intent.type === 'rename') this.sheet = renameSheet(app, entry);
    if (intent.type === 'erase') this.sheet = eraseSheet(app, [entry]);
    if (intent.type === 'remove') this.move(entry, app.host.date());
    if (intent.type === 'putBack') this.move(entry, null);
  }

  protected override onEnter(route: Route): void {
    this.isBin = route.page === 'library' && route.query?.bin !== undefined;
    this.startList('');
    this.askToPersist().catch(() => this.reportLoadFailure());
  }

  protected override onLeave(): void {
    this.unsubscribe?.();
    this.backups?.clearReport();
  }

  private startList(search: string): void {
    this.search = search;
    this.rowCount = ROWS_AT_ONCE;
    this.moved.clear();
  }

  private move({ item: { id, kind } }: CatalogueEntry, deletedAt: number | null): void {
    this.moved.add(id);
    this.app.collection.save({ id, kind, deletedAt });
  }

  private warning(): string {
    const { host, texts } = this.app;
    if (!host.oneFile) return this.isPersistent ? '' : texts.library.notPersistent;
    const { keptInBrowser, keptByPath } = texts.oneFile;
    return host.oneFile.isKeptByPath ? `${keptInBrowser} ${keptByPath}` : keptInBrowser;
  }

  private async askToPersist(): Promise<void> {
    this.isPersistent = await (await this.app.collection.store()).persist();
    this.redraw();
  }

  /** Thousands of items may change in one turn, and are drawn once. */
  private async redrawSoon(): Promise<void> {
    if (this.isRedrawDue) return;
    this.isRedrawDue = true;
    await Promise.resolve();
    this.isRedrawDue = false;
    this.redraw();
  }
}
