import type { KeptDeck } from '../../../decks/dealer.ts';
import type { DeckPair } from '../../../formats/decks/deck.ts';
import { MAX_PAIRS } from '../../../formats/decks/limits.ts';
import { notice } from '../../shell/notices.ts';
import type { EditorContext } from './context.ts';
import type { PickedFile } from './device.ts';
import { Draft, type SideName } from './draft.ts';
import { nameOfPhoto } from './imports.ts';

/** A screen holds only this many pairs, so that typing costs the same in any deck. */
export const PAGE_SIZE = 25;

export interface SideIntent<Type = 'openSide'> {
  readonly type: Type;
  readonly place: number;
  readonly side: SideName;
}

export type DraftIntent =
  | { readonly type: 'undo' | 'addPair' | 'swapAll' }
  | { readonly type: 'swapPair' | 'removePair' | 'showPair'; readonly place: number }
  | { readonly type: 'setTitle'; readonly value: string }
  | { readonly type: 'setBack'; readonly side: SideName; readonly value: string }
  | (SideIntent<'setText'> & { readonly value: string });

/** The deck in the editor: its draft, the page of pairs in view, and the photos being added. */
export class OpenDeck {
  readonly id: string;
  readonly draft: Draft;
  progress: { readonly done: number; readonly total: number } | null = null;
  private placeInView = 0;

  constructor(
    kept: KeptDeck,
    private readonly context: EditorContext,
  ) {
    this.id = kept.id;
    this.draft = new Draft(kept.deck, (deck) => context.keptDecks.put({ ...kept, deck }));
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
    else if (intent.type === 'setTitle') draft.setTitle(intent.value);
    else if (intent.type === 'setBack') draft.setStyle(intent.side, { back: intent.value });
    else if (intent.type === 'setText')
      draft.setSide(intent.place, intent.side, { text: intent.value || undefined });
  }

  /** The photos are read one at a time, because a phone has memory for few decoded ones. */
  async addPhotos(photos: readonly PickedFile[]): Promise<void> {
    if (!this.hasRoomFor(photos.length)) return;
    const { app, device, redraw, report } = this.context;
    const known = new Set(
      this.draft.deck.pairs.flatMap(({ a, b }) => [a.picture ?? [], b.picture ?? []].flat()),
    );
    const pairs: DeckPair[] = [];
    const leftOut: { file: string; why: 'badPhoto' | 'samePhoto' }[] = [];
    for (const [done, photo] of photos.entries()) {
      this.progress = { done, total: photos.length };
      redraw();
      const bytes = await device.readPhoto(photo).catch(() => undefined);
      const picture = bytes && (await device.files.add(bytes));
      if (!picture || known.has(picture)) {
        leftOut.push({ file: photo.name, why: picture ? 'samePhoto' : 'badPhoto' });
      } else {
        known.add(picture);
        const name = nameOfPhoto(photo) ?? app.texts.deckEditor.photo(known.size);
        pairs.push({ a: { picture, name }, b: {} });
      }
    }
    this.progress = null;
    if (pairs.length > 0) this.draft.add(pairs);
    if (leftOut.length > 0) report(notice('deckEditor', 'photosLeftOut', leftOut));
    redraw();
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
