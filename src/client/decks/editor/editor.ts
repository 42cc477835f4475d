import type { Deck, DeckWithFiles } from '../../../formats/decks/deck.ts';
import type { App } from '../../shell/app.ts';
import { button } from '../../shell/button.ts';
import type { Control } from '../../shell/form.ts';
import { notice } from '../../shell/notices.ts';
import type { Button } from '../../shell/page.ts';
import type { SaveSlot } from '../../shell/save-slot.ts';
import type { Sheet } from '../../shell/sheet.ts';
import type { EditorContext } from './context.ts';
import {
  type EditorDevice,
  type FilePicker,
  type FilesIntent,
  filePicker,
  type PickedFile,
} from './device.ts';
import { type DraftContent, draftContent, voiceControl } from './draft-screen.ts';
import { backUpDecks } from './exports.ts';
import { isPhoto, previewFile, storeFiles } from './imports.ts';
import { type DraftIntent, OpenDeck, type SideIntent } from './open-deck.ts';
import { type ExportIntent, type ShareScreen, ShareSheet } from './share-sheet.ts';
import { type CropScreen, type MediaIntent, type SideScreen, SideSheet } from './side-sheet.ts';

export type EditorIntent =
  | { readonly type: 'newDeck' | 'backUp' }
  | FilesIntent<'addFiles'>
  | SideIntent
  | DraftIntent
  | ExportIntent
  | MediaIntent;

export type EditorSheet = ShareScreen | SideScreen | CropScreen;

/** What the editor adds to the list of decks. */
export interface FileTools {
  readonly openFile: FilePicker<'addFiles'>;
  readonly fromPhotos: FilePicker<'addFiles'>;
  readonly newDeck: Button<EditorIntent>;
  readonly note: string;
  readonly backUp: Button<EditorIntent> | null;
}

/** The decks page, as its editor sees it. */
export interface EditorPage extends Omit<EditorContext, 'device'> {
  openSheet(sheet: Sheet<EditorSheet>): void;
  /** Does nothing if the user has closed that sheet already. */
  closeSheet(sheet: Sheet<EditorSheet>): void;
}

/** Gives the `createEditor` that `createDecksPage` takes. */
export async function loadDeckEditor(
  app: App,
  device: EditorDevice,
): Promise<(page: EditorPage) => DeckEditor> {
  // The names of the built-in pictures are among Memory's words.
  await app.loadTexts('deckEditor', 'memory');
  return (page) => new DeckEditor({ ...page, device });
}

/** The part of the decks page that needs files: it imports, edits and exports decks. */
export class DeckEditor {
  /** The deck that the route names. It is shown unless it has been deleted. */
  private asked: OpenDeck | undefined;
  private wasDeleted = false;
  /** A deck that is opened again still has its steps to undo, and its photos on their way. */
  private readonly opened = new Map<string, OpenDeck>();
  /** Holds the id of the latest new deck, so that a reload finds it before it is kept. */
  private readonly newest: SaveSlot<string>;
  private shareSheet: ShareSheet | undefined;
  private sideSheet: SideSheet | undefined;

  constructor(private readonly context: EditorContext & EditorPage) {
    const read = (id: unknown): string | undefined => (typeof id === 'string' ? id : undefined);
    this.newest = context.app.slot({ key: 'pairfive.decks.new', version: 1, read });
  }

  /** Gives `null` while no deck is open. */
  content(): DraftContent | null {
    return this.open && draftContent(this.open, this.context);
  }

  /** Gives `null` while no deck is open. */
  controls(): Control[] | null {
    const { open, context } = this;
    return open && (['a', 'b'] as const).map((side) => voiceControl(open.draft, side, context));
  }

  fileTools(): FileTools {
    const { app, keptDecks } = this.context;
    const texts = app.texts.deckEditor;
    const backUp = button(texts.backUp, { type: 'backUp' }, { look: 'link' });
    return {
      openFile: filePicker(texts.openFile, 'addFiles', 'any'),
      fromPhotos: filePicker(texts.fromPhotos, 'addFiles', 'photos'),
      newDeck: button(texts.fromNothing, { type: 'newDeck' }, { icon: 'add' }),
      note: texts.fileKinds,
      backUp: keptDecks.all.length > 0 ? backUp : null,
    };
  }

  act(intent: EditorIntent): void {
    const { context, open, shareSheet } = this;
    switch (intent.type) {
      case 'newDeck':
        this.editNew();
        break;
      case 'backUp':
        void backUpDecks(context);
        break;
      case 'addFiles':
        void this.addFiles(intent.files);
        break;
      case 'exportDeck':
        void shareSheet?.export(intent.format).then(() => context.closeSheet(shareSheet));
        break;
      case 'openSide':
        if (!open) break;
        this.sideSheet = new SideSheet(context, open.draft, intent);
        context.openSheet(this.sideSheet);
        break;
      case 'changeMedia':
      case 'choosePhoto':
      case 'chooseSound':
      case 'choosePicture':
        this.sideSheet?.act(intent);
        break;
      default:
        open?.act(intent);
    }
  }

  /** Opens the deck that the route names. */
  enter(id: string | undefined): void {
    const { keptDecks, report } = this.context;
    const isKnown = (id: string): unknown =>
      this.opened.has(id) ||
      keptDecks.find(id) ||
      keptDecks.findInBin(id) ||
      id === this.newest.load();
    this.asked = id !== undefined && isKnown(id) ? this.openDeck(id) : undefined;
    this.wasDeleted = false;
    if (id !== undefined && !this.asked) report(notice('deckEditor', 'noSuchDeck'));
    this.follow();
  }

  /** Closes what a change from elsewhere has left with nothing to show. */
  follow(): void {
    const { context, sideSheet, shareSheet } = this;
    const isDeleted = this.asked?.isDeleted ?? false;
    if (isDeleted !== this.wasDeleted)
      context.report(isDeleted ? notice('deckEditor', 'deckDeleted') : null);
    this.wasDeleted = isDeleted;
    if (shareSheet && isDeleted) context.closeSheet(shareSheet);
    if (sideSheet && (isDeleted || !sideSheet.findSide())) context.closeSheet(sideSheet);
  }

  edit(id: string): void {
    this.asked = this.openDeck(id);
    this.context.app.host.navigate({ page: 'decks', edit: id }, 'push');
    this.context.redraw();
  }

  share(deck: Deck): void {
    this.shareSheet = new ShareSheet(this.context, deck);
    this.context.openSheet(this.shareSheet);
  }

  storeFiles(read: DeckWithFiles): Promise<Deck> {
    return storeFiles(read, this.context);
  }

  private get open(): OpenDeck | null {
    return this.asked && !this.asked.isDeleted ? this.asked : null;
  }

  private openDeck(id: string): OpenDeck {
    const open = this.opened.get(id) ?? new OpenDeck(id, this.context);
    this.opened.set(id, open);
    return open;
  }

  private editNew(): void {
    const id = this.context.app.host.newId();
    this.newest.save(id);
    this.edit(id);
  }

  /** Photos go into the open deck, or into a new one. Any other file is read as a deck. */
  private async addFiles(files: readonly PickedFile[]): Promise<void> {
    const { context } = this;
    context.report(null);
    if (files.length === 0) return;
    const list = this.open ? undefined : files.find((file) => !isPhoto(file));
    if (list) return previewFile(list, files.length > 1, context);
    if (!this.open) this.editNew();
    await this.open?.addPhotos(files);
  }
}
