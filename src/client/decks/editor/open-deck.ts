import { type Deck, fileNamesOf, type SideName } from '../../../formats/decks/deck.ts';
import {
  clip,
  MAX_PAIRS,
  MAX_TEXT_LENGTH,
  MAX_TITLE_LENGTH,
} from '../../../formats/decks/limits.ts';
import { notice } from '../../shell/notices.ts';
import type { EditorContext } from './context.ts';
import type { PickedFile } from './device.ts';
import { Draft, emptyDeck, type SidePlace } from './draft.ts';
import { nameOfPhoto } from './imports.ts';

/** A screen holds only this many pairs, so that typing costs the same in any deck. */
export const PAGE_SIZE = 25;

const BLANK = emptyDeck();

export interface SideIntent<Type = 'openSide'> extends SidePlace {
  readonly type: Type;
}

export type DraftIntent =
  | { readonly type: 'undo' | 'addPair' | 'swapAll' }
  | { readonly type: 'swapPair' | 'removePair' | 'showPair'; readonly place: number }
  | { readonly type: 'setTitle'; readonly value: string }
  | { readonly type: 'setNote'; readonly place: number; readonly value: string }
  | { readonly type: 'setBack'; readonly side: SideName; readonly value: string }
  | (SideIntent<'setText'> & { readonly value: string });

type PhotoProblem = 'badPhoto' | 'samePhoto';

/** The deck in the editor: its draft, the page of pairs in view, and the photos being added. */
export class OpenDeck {
  readonly draft: Draft;
  private placeInView = 0;
  /** A new deck is kept only from its first edit. */
  private wasKept = false;
  /** The photos that are being added, of which `done` are in. */
  private batch = { number: 0, photos: [] as PickedFile[], done: 0 };

  constructor(
    readonly id: string,
    private readonly context: EditorContext,
  ) {
    this.draft = new Draft({
      read: () => this.kept() ?? BLANK,
      write: (deck) => {
        // A slow job may end after the deck has been removed for good.
        if (this.kept() || !this.wasKept) context.keptDecks.put(id, deck);
        this.wasKept = true;
      },
    });
  }

  get isDeleted(): boolean {
    return this.kept() ? !this.context.keptDecks.find(this.id) : this.wasKept;
  }

  get progress(): { readonly done: number; readonly total: number } | null {
    const { done, photos } = this.batch;
    return done < photos.length ? { done, total: photos.length } : null;
  }

  /** The place of the first pair in view. */
  get first(): number {
    const place = Math.max(0, Math.min(this.placeInView, this.draft.deck.pairs.length - 1));
    return place - (place % PAGE_SIZE);
  }

  act(intent: DraftIntent): void {
    const { draft } = this;
    if (intent.type === 'undo') draft.undo();
    else if (intent.type === 'addPair') this.addPair();
    else if (intent.type === 'swapAll') draft.swapAll();
    else if (intent.type === 'swapPair') draft.swap(intent.place);
    else if (intent.type === 'removePair') draft.remove(intent.place);
    else if (intent.type === 'showPair') this.placeInView = intent.place;
    else if (intent.type === 'setTitle') draft.setTitle(clip(intent.value, MAX_TITLE_LENGTH));
    else if (intent.type === 'setBack') draft.setStyle(intent.side, { back: intent.value });
    else if (intent.type === 'setNote') draft.setNote(intent.place, textOf(intent));
    else if (intent.type === 'setText')
      draft.setSide(intent.place, intent.side, { text: textOf(intent) });
  }

  /**
   * The photos are read one at a time, because a phone has memory for few decoded ones. Each is
   * saved as it comes. Photos that are chosen meanwhile join the same batch.
   */
  async addPhotos(photos: readonly PickedFile[]): Promise<void> {
    if (!this.hasRoomFor(photos.length)) return;
    if (this.progress) {
      this.batch.photos.push(...photos);
      return;
    }
    const { redraw, report } = this.context;
    const batch = { number: this.batch.number + 1, photos: [...photos], done: 0 };
    const leftOut: { file: string; why: PhotoProblem }[] = [];
    this.batch = batch;
    for (const photo of batch.photos) {
      redraw();
      const why = await this.addPhoto(photo);
      if (why) leftOut.push({ file: photo.name, why });
      batch.done++;
    }
    if (leftOut.length > 0) report(notice('deckEditor', 'photosLeftOut', leftOut));
    redraw();
  }

  private async addPhoto(photo: PickedFile): Promise<PhotoProblem | null> {
    const { app, device } = this.context;
    const bytes = await device.readPhoto(photo).catch(() => undefined);
    const picture = bytes && (await device.files.add(bytes).catch(() => undefined));
    if (!picture) return 'badPhoto';
    const files = fileNamesOf(this.draft.deck);
    if (files.includes(picture)) return 'samePhoto';
    const name = nameOfPhoto(photo) ?? app.texts.deckEditor.photo(files.length + 1);
    if (this.hasRoomFor(1)) this.draft.add({ a: { picture, name }, b: {} }, this.batch.number);
    return null;
  }

  /** Also finds the deck in the bin, where the photos that were on their way still join it. */
  private kept(): Deck | undefined {
    const { keptDecks } = this.context;
    const kept = keptDecks.find(this.id) ?? keptDecks.findInBin(this.id);
    if (kept) this.wasKept = true;
    return kept?.deck;
  }

  private addPair(): void {
    if (!this.hasRoomFor(1)) return;
    this.placeInView = this.draft.deck.pairs.length;
    this.draft.addBlank();
  }

  private hasRoomFor(pairs: number): boolean {
    const fits = this.draft.deck.pairs.length + pairs <= MAX_PAIRS;
    if (!fits) this.context.report(notice('deckEditor', 'tooManyPairs', MAX_PAIRS));
    return fits;
  }
}

/** An input method can pass a field's limit, and a deck with a longer text would not open again. */
function textOf({ value }: { readonly value: string }): string | undefined {
  return clip(value, MAX_TEXT_LENGTH) || undefined;
}
