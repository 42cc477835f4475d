import { Desk } from '../../../client/decks/desk.ts';
import { Draft, emptyDeck } from '../../../client/decks/draft.ts';
import type { KeptDeck } from '../../../client/decks/library.ts';
import { DECK_TEXTS } from '../../../client/decks/texts.ts';
import type { Query } from '../../../client/shell/query.ts';
import { APP_TEXTS } from '../../../client/shell/texts.ts';
import type { Deck, DeckPair } from '../../../formats/decks/deck.ts';
import { MAX_BYTES, MAX_PAIRS } from '../../../formats/decks/limits.ts';
import type { OwnDecks } from './own-decks.ts';
import { nameIn, shrunk } from './photos.ts';
import { EDITOR_TEXTS } from './texts.ts';

/** The decks page, with what only a browser has: files, photos and the editor. */
export class Workshop extends Desk {
  editing: { readonly id: string; readonly draft: Draft } | null = null;
  progress: { readonly done: number; readonly total: number } | null = null;

  constructor(
    readonly own: OwnDecks,
    redraw: () => void,
  ) {
    super(own, redraw);
    own.library.subscribe(redraw);
  }

  override arrive(query: Query): void {
    super.arrive(query);
    const id = query.get('edit');
    if (id === undefined) this.editing = null;
    else if (id !== this.editing?.id) this.openEditor(this.own.library.find(id));
  }

  /** Photos go into a deck. Anything else is read as one. */
  async take(files: readonly File[]): Promise<void> {
    this.forgive();
    const list = files.find(({ type, name }) => !/^image\/|\.hei[cf]$/i.test(type || name));
    if (files.length > 0 && (!list || this.editing)) await this.addPhotos(files);
    else if (list) await this.openFile(list, files.length > 1);
  }

  /** Keeps what the preview shows, and then plays or edits it. */
  async keepAnd(then?: 'play' | 'edit'): Promise<void> {
    const kept = await this.keep((deck) => this.own.files.unpack(deck));
    if (then && kept) this[then](kept);
  }

  create(): Draft | undefined {
    this.edit(this.own.library.add(emptyDeck()));
    return this.editing?.draft;
  }

  edit(kept: KeptDeck): void {
    location.hash = `#/decks?edit=${kept.id}`;
    this.openEditor(kept);
  }

  hasRoomFor(pairs: number): boolean {
    const fits = (this.editing?.draft.deck.pairs.length ?? 0) + pairs <= MAX_PAIRS;
    if (!fits) this.complain((language) => DECK_TEXTS[language].tooMany);
    return fits;
  }

  protected showGame(inPlaceOfLink: boolean): void {
    if (inPlaceOfLink) location.replace('#/memory');
    else location.hash = '#/memory';
  }

  private openEditor(kept: KeptDeck | undefined): void {
    const store = (deck: Deck): unknown => kept && this.own.library.put({ ...kept, deck });
    this.editing = kept ? { id: kept.id, draft: new Draft(kept.deck, store) } : null;
    if (!kept) this.complain((language) => EDITOR_TEXTS[language].noSuchDeck);
  }

  private async openFile(file: File, isOneOfMany: boolean): Promise<void> {
    const { name } = file;
    if (file.size > MAX_BYTES) return this.complain((each) => EDITOR_TEXTS[each].tooBig(name));
    const buffer = await file.arrayBuffer().catch(() => undefined);
    if (!buffer) return this.complain((each) => EDITOR_TEXTS[each].cannotRead(name));
    if (isOneOfMany) this.complain((each) => EDITOR_TEXTS[each].oneFile(name));
    try {
      const { readDeckFile, ENCODINGS } = await import('../../../formats/decks/file.ts');
      this.pasted = '';
      await this.preview.open({
        read: (choices) => readDeckFile(name, new Uint8Array(buffer), choices),
        encodings: ENCODINGS,
      });
    } catch {
      this.complain((language) => APP_TEXTS[language].loadFailed);
    }
  }

  /** One at a time: a phone has memory for few decoded photos. */
  private async addPhotos(photos: readonly File[]): Promise<void> {
    if (!this.hasRoomFor(photos.length)) return;
    const draft = this.editing?.draft ?? this.create();
    if (!draft) return;
    const pairs: DeckPair[] = [];
    const known = new Set(
      draft.deck.pairs.flatMap(({ a, b }) => [a.picture ?? [], b.picture ?? []].flat()),
    );
    const leftOut: (readonly ['badPhoto' | 'samePhoto', string])[] = [];
    for (const [done, photo] of photos.entries()) {
      this.progress = { done, total: photos.length };
      this.redraw();
      const bytes = await shrunk(photo).catch(() => undefined);
      const picture = bytes && (await this.own.files.add(bytes));
      if (!picture || known.has(picture)) {
        leftOut.push([picture ? 'samePhoto' : 'badPhoto', photo.name]);
      } else {
        known.add(picture);
        const name = nameIn(photo.name) ?? EDITOR_TEXTS[this.app.language].photo(known.size);
        pairs.push({ a: { picture, name }, b: {} });
      }
    }
    this.progress = null;
    if (pairs.length > 0) draft.add(pairs);
    if (leftOut.length > 0) {
      this.complain((each) =>
        leftOut.map(([why, file]) => EDITOR_TEXTS[each][why](file)).join(' '),
      );
    }
    this.redraw();
  }
}
